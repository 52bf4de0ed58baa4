# Model-written. Case does not matter, except in abbreviations.

# Answers that exclude each other. Each family is a list of groups: two answers may both be right
# unless their groups stand at least `apart` places from each other.
rivals:
  - groups: [[CT], [MRI], [X-ray], [ultrasound], [PET]]
  - groups: [[axial], [coronal], [sagittal]]
  - groups: [[T1], [T2, FLAIR, DWI]]
  - groups: [[black], [gray], [white]]
    apart: 2
  - groups: [[left], [right]]
  - groups: [[top], [bottom]]
  - groups: [[anterior], [posterior]]
  - groups: [[medial], [lateral]]
  - groups: [[PA], [AP]]
  - groups: [[male], [female]]
  - groups: [[benign], [malignant]]
  - groups: [[acute], [chronic]]
  - groups: [[cystic], [solid]]
  - groups: [[normal], [abnormal]]
  - groups: [[increased], [decreased]]
  - groups: [[head], [neck], [chest], [abdomen], [pelvis]]
    apart: 2
  - groups:
      - [brain, cerebellum, brain stem, eyes, temporal lobe]
      - [larynx, thyroid, mandible, parotid]
      - [lung, heart]
      - [liver, spleen, kidney, pancreas, stomach, gallbladder]
      - [colon, small bowel]
      - [bladder, rectum, uterus, prostate]
    apart: 3
  - groups:
      - [melanoma]
      - [nevus]
      - [seborrheic keratosis]
      - [basal cell carcinoma]
      - [squamous cell carcinoma, actinic keratosis]
  - groups:
      - [brain edema, brain tumor, hydrocephalus, subdural hematoma, meningioma]
      - [pneumonia, pneumothorax, atelectasis, pleural effusion, cardiomegaly, lung cancer]
      - [appendicitis, diverticulitis, cirrhosis, liver cancer, kidney cancer, ascites]

# Each list means one thing when it is the whole answer.
synonyms:
  - [X-ray, radiograph, plain film, xray, x ray]
  - [chest X-ray, chest radiograph, chest xray, chest x ray]
  - [CT, CT scan, CAT scan]
  - [MRI, MR imaging, MRI scan]
  - [ultrasound, sonography]
  - [axial, transverse, transverse plane, axial plane]
  - [coronal, coronal plane, frontal plane]
  - [sagittal, sagittal plane]
  - [T1, T1-weighted, T1 weighted]
  - [T2, T2-weighted, T2 weighted]
  - [chest, thorax]
  - [abdomen, belly]
  - [pelvis, pelvic cavity, pelvic region]
  - [lung, the lungs, lungs]
  - [kidney, kidneys]
  - [brain stem, brainstem]
  - [small bowel, small intestine]
  - [colon, large bowel]
  - [bladder, urinary bladder]
  - [mandible, lower jaw]
  - [larynx, voice box]
  - [trachea, windpipe]
  - [esophagus, oesophagus, gullet]
  - [clavicle, collarbone]
  - [gray, grey]
  - [left, the left side, left-sided]
  - [right, the right side, right-sided]
  - [bilateral, both sides]
  - [circular, round]
  - [cardiomegaly, an enlarged heart, cardiac enlargement]
  - [hepatomegaly, an enlarged liver]
  - [splenomegaly, an enlarged spleen]
  - [pleural effusion, fluid in the pleural space]
  - [pneumothorax, air in the pleural space]
  - [ascites, fluid in the peritoneal cavity]
  - [brain edema, cerebral oedema, swelling of the brain]
  - [brain tumor, cerebral neoplasm]
  - [lung cancer, pulmonary malignancy]
  - [liver cancer, hepatic malignancy]
  - [kidney cancer, renal malignancy]
  - [gallstones, cholelithiasis]
  - [kidney stones, nephrolithiasis, renal calculi]
  - [nevus, mole, naevus]
  - [seborrheic keratosis, seborrhoeic wart]
  - [actinic keratosis, solar keratosis]
  - [basal cell carcinoma, basal cell skin cancer]
  - [myocardial infarction, heart attack]
  - [hypertension, high blood pressure]
  - [hypotension, low blood pressure]
  - [hyperglycemia, high blood sugar]
  - [hypoglycemia, low blood sugar]
  - [hyperkalemia, high serum potassium]
  - [hypokalemia, low serum potassium]
  - [hypernatremia, high serum sodium]
  - [hyponatremia, low serum sodium]
  - [hypercalcemia, high serum calcium]
  - [hypocalcemia, low serum calcium]
  - [hyperthyroidism, an overactive thyroid]
  - [hypothyroidism, an underactive thyroid]
  - [hyperintense, high signal]
  - [hypointense, low signal]
  - [hyperdense, high attenuation]
  - [hypodense, low attenuation]
  - [epinephrine, adrenaline]
  - [acetaminophen, paracetamol]
  - ["0", zero]
  - ["1", one]
  - ["2", two]
  - ["3", three]
  - ["4", four]
  - ["5", five]
  - ["6", six]

# Each list means one thing wherever it stands in an answer.
phrases:
  - [once daily, once a day, every 24 hours]
  - [twice daily, two times a day]
  - [three times daily, three times a day]
  - [four times daily, four times a day]
  - [once weekly, once a week]
  - [by mouth, orally]
  - [shortness of breath, dyspnea, breathlessness]
  - [hemorrhage, bleeding]
  - [physical therapy, physiotherapy]
  - [surgical treatment, surgery]

abbreviations:
  AAA: abdominal aortic aneurysm
  ACL: anterior cruciate ligament
  AF: atrial fibrillation
  AK: actinic keratosis
  AKI: acute kidney injury
  ALS: amyotrophic lateral sclerosis
  AML: acute myeloid leukemia
  AP: anteroposterior
  ARDS: acute respiratory distress syndrome
  BCC: basal cell carcinoma
  BID: twice daily
  BPH: benign prostatic hyperplasia
  BPPV: benign paroxysmal positional vertigo
  CABG: coronary artery bypass grafting
  CBC: complete blood count
  CBD: common bile duct
  CHF: congestive heart failure
  CKD: chronic kidney disease
  CML: chronic myeloid leukemia
  COPD: chronic obstructive pulmonary disease
  CPR: cardiopulmonary resuscitation
  CSF: cerebrospinal fluid
  CT: computed tomography
  CXR: chest X-ray
  DIC: disseminated intravascular coagulation
  DKA: diabetic ketoacidosis
  DVT: deep vein thrombosis
  DWI: diffusion-weighted imaging
  ECG: electrocardiogram
  EEG: electroencephalogram
  ERCP: endoscopic retrograde cholangiopancreatography
  FLAIR: fluid-attenuated inversion recovery
  GERD: gastroesophageal reflux disease
  HCC: hepatocellular carcinoma
  HIV: human immunodeficiency virus
  HPV: human papillomavirus
  IBS: irritable bowel syndrome
  ICP: intracranial pressure
  ITP: immune thrombocytopenia
  IVC: inferior vena cava
  LLL: left lower lobe
  LUL: left upper lobe
  MCA: middle cerebral artery
  MI: myocardial infarction
  MRI: magnetic resonance imaging
  MRSA: methicillin-resistant Staphylococcus aureus
  OSA: obstructive sleep apnea
  PA: posteroanterior
  PCOS: polycystic ovary syndrome
  PE: pulmonary embolism
  PET: positron emission tomography
  PTSD: post-traumatic stress disorder
  RLL: right lower lobe
  RML: right middle lobe
  RUL: right upper lobe
  SAH: subarachnoid hemorrhage
  SBO: small bowel obstruction
  SCC: squamous cell carcinoma
  SDH: subdural hematoma
  SLE: systemic lupus erythematosus
  SVC: superior vena cava
  TB: tuberculosis
  TIA: transient ischemic attack
  TID: three times daily
  TSH: thyroid-stimulating hormone
  UTI: urinary tract infection
# These have several meanings, so they are written for their term and never spelt out.
ambiguous: [AF, AK, ALS, AML, AP, CBD, ICP, MI, PA, PE, SCC]

# Both hyper- and hypo- exist before each.
opposed_stems: [tensi, glyc, thyroid, parathyroid, kal, natr, calc, magnes, phosphat, chlor, vol, therm, dens, intens, echo, attenuat, ton, pigment, reflex, ventilat, capn, activ, vascular, plas, metabol, osmol, kine, aldosteron, cortisol, resonan]

# After "left" or "right", these show that a side is meant.
sided: [side, sided, upper, lower, middle, lung, lobe, chest, hemithorax, hemidiaphragm, kidney, renal, adrenal, ventricle, ventricular, atrium, atrial, heart, hemisphere, frontal, temporal, parietal, occipital, cerebellar, cerebellum, thalamus, basal, lateral, anterior, posterior, main, coronary, circumflex, bundle, subclavian, carotid, internal, vertebral, femoral, iliac, hilum, hilar, apex, pleural, costophrenic, eye, ear, optic, arm, leg, hand, foot, hip, knee, shoulder, breast, ovary, ureter, colon, flank, recurrent, hypoglossal, facial, phrenic, homonymous, gastric, hepatic, MCA, PCA, ACA]
