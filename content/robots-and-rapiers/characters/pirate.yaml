sheet: foe
name: Pirate
body: 2
vocalization: 1
size: 5
design_points: 42
force: 4
durability: 4
articulation: 5
locomotion: 5
processor: 3
memory: 3
visual: 3
audio: 3
tactile: 3
capacitor: 4
slots: 2
core_physical: 8
core_mental: 4
core_social: 4
programs:
  - {name: Fencing, specialty: Cutlass, level: 2}
  - {name: Athletics, level: 2}
  - {name: Sailing, level: 2}
  - {name: Firearms, specialty: Pistol, level: 1}
  - {name: Dirty Tricks, level: 2}
  - {name: Carousing, level: 1}
  - {name: Brawling, level: 1}
  - {name: Boating, level: 0}
  - {name: Intimidate, level: 0}
blade: Vibro Cutlass
gun: Pistol
worn: Standard Tunic & Jerkin
manner: Loud, reckless and fond of plunder. Fires once, then arrives by rope.
