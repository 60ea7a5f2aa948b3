sheet: foe
name: Hired Swordmaster
body: 3
vocalization: 4
size: 5
design_points: 54
force: 4
durability: 4
articulation: 7
locomotion: 7
processor: 6
memory: 5
visual: 4
audio: 3
tactile: 3
capacitor: 2
slots: 2
core_physical: 8
core_mental: 4
core_social: 4
programs:
  - {name: Fencing, specialty: Rapier, level: 5}
  - {name: Athletics, level: 3}
  - {name: Strategy, specialty: Dueling, level: 3}
  - {name: Oration, specialty: Witty Banter, level: 3}
  - {name: Observation, level: 2}
  - {name: Intimidate, level: 2}
  - {name: Etiquette, specialty: Genteel, level: 1}
  - {name: Fashion, level: 0}
  - {name: Riding, level: 0}
blade: Sonic Rapier
worn: Standard Tunic & Jerkin
manner: Vain, courteous and true to the contract. Studies you, mocks you, and only then lunges.
