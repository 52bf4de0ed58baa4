/** Made up, in the layout of MedCalc-Env's file. */
export const CONFIG = {
  equation: {
    '乳酸变化—降幅': {
      id: 1,
      category: '急诊',
      formula: '100-6h乳酸/乳酸*100',
      inputs: ['乳酸', '6h乳酸'],
    },
    示例剂量: {
      id: 2,
      category: '药学',
      formula: '剂量/周*math.log(身高[cm],10)*性别[系数]',
      inputs: ['剂量/周', '身高[cm]', '性别[系数]'],
      remarks: '',
    },
    压差: { id: 3, formula: '收缩压-舒张压', inputs: ['收缩压', '舒张压'] },
  },
  scale: {
    示例量表: {
      id: 1,
      category: '急诊',
      points: {
        疼痛: { type: '单选', items: { 无: 0, 轻: 1, 重: 3 } },
        症状: { type: '多选', items: { 发热: 1.5, 咳嗽: 1, 皮疹: 2 } },
      },
      'rating interpretation': {},
    },
  },
  indicator: {
    乳酸: { unit: 'mmol/L', type: 'float', range: [2, 12], precision: 1 },
    '6h乳酸': { unit: 'mmol/L', type: 'float', range: [0.5, 6], precision: 1 },
    降幅: { unit: '%', type: 'float', range: [0, 100], precision: 1 },
    '剂量/周': { unit: 'mg', type: 'int', range: [5, 40], precision: 0 },
    '身高[cm]': { unit: 'cm', type: 'float', range: [90, 190] },
    '性别[系数]': { type: 'choice', range: { 男: 1, 女: 0.85 } },
    示例剂量: { unit: '无', type: 'float', range: [0, 5000], precision: 2 },
    收缩压: { unit: 'mmHg', type: 'int', range: [50, 200] },
    舒张压: { unit: 'mmHg', type: 'int', range: [10, 200] },
  },
}
