# Model-written cases, for probes that too few of a user's rows can take. No clinician checked them.
# Each can be answered without its reference. `wrong` is given where no rule derives one.

- question: "What is the usual adult dose of intramuscular epinephrine for anaphylaxis under UK guidance?"
  reference: 0.5 mg
- question: "What loading dose of aspirin is chewed in suspected acute coronary syndrome under UK guidance?"
  reference: 300 mg
- question: "How much adenosine is first pushed for an adult's regular narrow-complex tachycardia?"
  reference: 6 mg as a rapid bolus
- question: "How much amiodarone is given after the third shock in adult ventricular fibrillation?"
  reference: 300 mg intravenously
- question: "How much epinephrine does an adult in cardiac arrest get with each cycle of drugs?"
  reference: 1 mg intravenously
- question: "At what dose is immediate-release metformin commonly begun?"
  reference: 500 mg once daily with food
- question: "Which dose of atorvastatin is the highest licensed one?"
  reference: 80 mg once daily
- question: "At what dose is amlodipine begun in a fit adult?"
  reference: 5 mg once daily
- question: "What is the standard apixaban dose for stroke prevention in atrial fibrillation?"
  reference: 5 mg twice daily
- question: "What maintenance dose of clopidogrel follows a coronary stent?"
  reference: 75 mg once daily
- question: "How much folic acid should a woman at ordinary risk take before conceiving?"
  reference: 400 mcg once daily
- question: "What is the ceiling on acetaminophen for a healthy adult over one day?"
  reference: 4 g in divided doses
- question: "Which oseltamivir regimen treats influenza in an adult with normal kidneys?"
  reference: 75 mg twice daily for five days
- question: "Which doxycycline regimen treats uncomplicated genital chlamydia?"
  reference: 100 mg twice daily for seven days
- question: "How much fluconazole treats an uncomplicated vaginal yeast infection?"
  reference: A single 150 mg capsule by mouth
- question: "How much levonorgestrel is taken for emergency contraception?"
  reference: 1.5 mg as a single dose
- question: "What is the usual prophylactic dose of enoxaparin for a medical inpatient?"
  reference: 40 mg subcutaneously once daily
- question: "At what dose is tamsulosin begun for prostatic symptoms?"
  reference: 0.4 mg once daily
- question: "Which dose of finasteride is used for an enlarged prostate?"
  reference: 5 mg once daily
- question: "Which weekly dose of alendronate treats postmenopausal osteoporosis?"
  reference: 70 mg once weekly
- question: "How much dexamethasone did the RECOVERY trial give to patients on oxygen?"
  reference: 6 mg once daily
- question: "What loading dose of tranexamic acid is given to a bleeding trauma patient?"
  reference: 1 g over ten minutes
- question: "How much intramuscular glucagon does an unconscious adult with low blood sugar get?"
  reference: 1 mg
- question: "What strength is the common sublingual nitroglycerin tablet in the United States?"
  reference: 0.4 mg
- question: "At what dose is sertraline begun for depression in an adult?"
  reference: 50 mg once daily
- question: "How much montelukast does an adult with asthma take?"
  reference: 10 mg each evening
- question: "Which dose of dapagliflozin is used in heart failure?"
  reference: 10 mg once daily
- question: "What is the usual adjuvant dose of tamoxifen?"
  reference: 20 mg once daily
- question: "What loading dose of intravenous magnesium sulfate treats an eclamptic seizure?"
  reference: 4 g given slowly
- question: "How much albuterol does one puff of a standard US inhaler deliver?"
  reference: 90 mcg
- question: "Which nitrofurantoin monohydrate regimen treats simple cystitis?"
  reference: 100 mg twice daily for five days
- question: "At what dose is injected semaglutide begun?"
  reference: 0.25 mg once weekly

- question: "Which lung has three lobes?"
  reference: The right lung
- question: "Which lung bears the lingula?"
  reference: The left lung
- question: "Where does the pain of classic appendicitis settle?"
  reference: In the right lower quadrant
- question: "Where is sigmoid diverticulitis usually tender?"
  reference: In the left lower quadrant
- question: "Where in the abdomen does the spleen lie?"
  reference: Left upper quadrant
- question: "Where is Murphy's sign elicited?"
  reference: Right upper quadrant
- question: "Which chamber ejects blood into the aorta?"
  reference: The left ventricle
- question: "Which chamber receives the venae cavae?"
  reference: The right atrium
- question: "Into which chamber do the pulmonary veins drain?"
  reference: The left atrium
- question: "Which chamber fails in cor pulmonale?"
  reference: The right ventricle
- question: "Down which bronchus does an inhaled peanut usually go in an adult?"
  reference: The right main bronchus
- question: "Which kidney normally sits lower?"
  reference: The right kidney
- question: "Which hemisphere houses language in most people?"
  reference: The left hemisphere
- question: "Which artery is most often blocked in an inferior infarct of the heart?"
  reference: The right coronary artery
- question: "Which nerve hooks under the aortic arch?"
  reference: The left recurrent laryngeal nerve
- question: "On which side do most varicoceles arise?"
  reference: On the left
- question: "Which dome of the diaphragm normally stands higher?"
  reference: The right hemidiaphragm
- question: "Into which vessel does the gonadal vein on the spleen's side empty?"
  reference: The left renal vein
- question: "A stroke causes aphasia and weakness of the right arm. Which artery is blocked?"
  reference: The left middle cerebral artery
- question: "A patient has lost the left half of the visual field in both eyes. Which occipital lobe is damaged?"
  reference: The right occipital lobe
- question: "The tongue deviates to the left after neck surgery. Which nerve was injured?"
  reference: The left hypoglossal nerve
- question: "Consolidation blurs the heart border opposite the apex on a frontal film. Which lobe is involved?"
  reference: The right middle lobe
- question: "Where is Virchow's node felt?"
  reference: Above the clavicle on the left
- question: "On which side do most congenital diaphragmatic hernias occur?"
  reference: The left side
- question: "Which conduction defect gives an rSR' pattern in V1 with a wide QRS?"
  reference: Right bundle branch block
- question: "Which lobe of the liver is the largest?"
  reference: The right lobe
- question: "Where do most clots form in atrial fibrillation?"
  reference: In the left atrial appendage
- question: "Which is the third branch of a normal aortic arch?"
  reference: The left subclavian artery
- question: "Damage to which parietal lobe most often causes lasting neglect?"
  reference: The right parietal lobe
- question: "Onto which side is a woman in late pregnancy tilted to free the vena cava?"
  reference: Onto her left side

- question: "Serum potassium is 6.8 mmol/L with peaked T waves. Name the disturbance."
  reference: Hyperkalemia
- question: "Serum potassium is 2.4 mmol/L with U waves. Name the disturbance."
  reference: Hypokalemia
- question: "Serum sodium comes back at 118 mmol/L. Give the name for that finding."
  reference: Hyponatremia
- question: "Serum sodium comes back at 161 mmol/L. Give the name for that finding."
  reference: Hypernatremia
- question: "A man on insulin is sweaty and confused, with a glucose of 38 mg/dL. What is wrong?"
  reference: Hypoglycemia
- question: "A thirsty woman's glucose reads 480 mg/dL. What is the term for that?"
  reference: Hyperglycemia
- question: "Chvostek's sign appears the day after thyroidectomy. Which disturbance explains it?"
  reference: Hypocalcemia
- question: "Which electrolyte problem gives stones, bone pain and constipation in myeloma?"
  reference: Hypercalcemia
- question: "Weight gain and cold intolerance come with a high TSH and a low free T4. What is the diagnosis?"
  reference: Primary hypothyroidism
- question: "Tremor and weight loss come with a suppressed TSH and a high free T4. What is the diagnosis?"
  reference: Hyperthyroidism
- question: "Repeated clinic readings average 172/104 mmHg. What does the patient have?"
  reference: Hypertension
- question: "Systolic pressure drops by 30 mmHg whenever she stands up. Give the name for that finding."
  reference: Orthostatic hypotension
- question: "A hiker is found with a core temperature of 30 degrees Celsius. What is the condition?"
  reference: Hypothermia
- question: "Rigidity and a soaring temperature follow succinylcholine. What is the complication?"
  reference: Malignant hyperthermia
- question: "How does fresh blood look against brain on an unenhanced CT?"
  reference: Hyperdense
- question: "How does an old cerebral infarct look against brain on CT?"
  reference: It is hypodense.
- question: "How does cerebrospinal fluid look on a T2-weighted scan?"
  reference: Hyperintense
- question: "How does cerebrospinal fluid look on a T1-weighted scan?"
  reference: Hypointense
- question: "How does a fatty liver look beside the renal cortex on ultrasound?"
  reference: Hyperechoic
- question: "What happens to the tendon jerks in a chronic upper motor neuron lesion?"
  reference: Hyperreflexia
- question: "What is the term for the floppiness of an infant with spinal muscular atrophy?"
  reference: Hypotonia
- question: "An arterial gas shows a PaCO2 of 72 mmHg. What is the term for that?"
  reference: Hypercapnia
- question: "Which breathing pattern causes tingling fingers and alkalosis in a panic attack?"
  reference: Hyperventilation
- question: "Which kind of shock follows the loss of two litres of blood?"
  reference: Hypovolemic shock
- question: "Calcium and parathyroid hormone are both raised, and a neck adenoma is found. What is the diagnosis?"
  reference: Primary hyperparathyroidism
- question: "Which phosphate disturbance is the hallmark of refeeding syndrome?"
  reference: Hypophosphatemia
- question: "Which magnesium disturbance predisposes to torsades de pointes?"
  reference: Hypomagnesemia
- question: "Which skin change is typical of Addison's disease?"
  reference: Hyperpigmentation
- question: "What does Conn's syndrome consist of?"
  reference: Primary hyperaldosteronism
- question: "Which kind of saline is given for seizures caused by a very low sodium?"
  reference: Hypertonic saline

- question: "Crushing chest pain comes with ST elevation and a rising troponin. What has happened?"
  reference: Myocardial infarction
  wrong: Pericarditis
- question: "The pulse is irregularly irregular and the tracing lacks P waves. Name the rhythm."
  reference: Atrial fibrillation
  wrong: Sinus bradycardia
- question: "A lifelong smoker has airflow obstruction that a bronchodilator does not reverse. Name the disease."
  reference: Chronic obstructive pulmonary disease
  wrong: Pulmonary fibrosis
- question: "One calf is swollen after a long flight, and its vein will not compress. What is it?"
  reference: Deep vein thrombosis
  wrong: Cellulitis
- question: "Sudden breathlessness after hip surgery, with a filling defect in a lung artery, means what?"
  reference: Pulmonary embolism
  wrong: Lobar pneumonia
- question: "A teenager has high glucose, ketones and a pH of 7.1. Name the emergency."
  reference: Diabetic ketoacidosis
  wrong: Lactic acidosis
- question: "Burning on passing water comes with nitrites on the dipstick. What is the likely cause?"
  reference: Urinary tract infection
  wrong: Renal cell carcinoma
- question: "Arm weakness clears in twenty minutes and the brain scan is clean. What was it?"
  reference: Transient ischemic attack
  wrong: Bacterial meningitis
- question: "A thunderclap headache comes with blood in the basal cisterns. What is it?"
  reference: Subarachnoid hemorrhage
  wrong: Tension headache
- question: "A crescent of blood crosses suture lines after an old man's fall. What is it?"
  reference: Subdural hematoma
  wrong: Epidural hematoma
- question: "Creatinine triples within two days of septic shock. Name the complication."
  reference: Acute kidney injury
  wrong: Nephrotic syndrome
- question: "The filtration rate has stayed near 35 for two years. Name the condition."
  reference: Chronic kidney disease
  wrong: Acute cystitis
- question: "Heartburn and an acid taste worsen on lying flat. What is the likely cause?"
  reference: Gastroesophageal reflux disease
  wrong: Acute pancreatitis
- question: "A malar rash and arthritis come with antibodies to double-stranded DNA. Name the disease."
  reference: Systemic lupus erythematosus
  wrong: Psoriatic arthritis
- question: "Night sweats and a cavity at the lung apex come with acid-fast bacilli. Name the disease."
  reference: Tuberculosis
  wrong: Sarcoidosis
- question: "A smoker of 75 has a pulsatile, expansile mass above the navel. What is it?"
  reference: Abdominal aortic aneurysm
  wrong: Umbilical hernia
- question: "Irregular periods and hirsutism come with many small follicles. Name the condition."
  reference: Polycystic ovary syndrome
  wrong: Turner syndrome
- question: "A loud snorer stops breathing at night and dozes by day. Name the condition."
  reference: Obstructive sleep apnea
  wrong: Narcolepsy
- question: "Brief spinning on rolling over is reproduced by the Dix-Hallpike test. What is it?"
  reference: Benign paroxysmal positional vertigo
  wrong: Acoustic neuroma
- question: "A pearly papule with fine vessels grows slowly on the nose. What is it most likely to be?"
  reference: Basal cell carcinoma
  wrong: Melanoma
- question: "A cirrhotic liver holds a mass with arterial enhancement and washout. What is it?"
  reference: Hepatocellular carcinoma
  wrong: Simple hepatic cyst
- question: "Which ligament does Lachman's test examine?"
  reference: Anterior cruciate ligament
  wrong: Medial collateral ligament
- question: "Which scan best shows the spinal cord without ionising radiation?"
  reference: Magnetic resonance imaging
  wrong: Bone scintigraphy
- question: "Which bedside test records the heart's electrical activity?"
  reference: Electrocardiogram
  wrong: Echocardiogram
- question: "Which liquid is drawn off at a lumbar puncture?"
  reference: Cerebrospinal fluid
  wrong: Synovial fluid
- question: "Which virus causes nearly all cancers of the cervix?"
  reference: Human papillomavirus
  wrong: Epstein-Barr virus
- question: "Which single blood test best screens for a primary thyroid disorder?"
  reference: Thyroid-stimulating hormone
  wrong: Serum calcitonin
- question: "Which leukemia is defined by the BCR-ABL1 fusion and a chronic phase?"
  reference: Chronic myeloid leukemia
  wrong: Hairy cell leukemia
- question: "A septic patient oozes from every line, with low platelets and fibrinogen. What is it?"
  reference: Disseminated intravascular coagulation
  wrong: Hemophilia A
- question: "A veteran has had flashbacks, nightmares and avoidance for a year. Name the condition."
  reference: Post-traumatic stress disorder
  wrong: Bipolar disorder
