sheet: robot
name: Céleste d'Aubray
role_name: Marquise and spymistress
gender: Female
body: 2
vocalization: 3
size: 4
design_points: 52
force: 2
durability: 3
articulation: 5
locomotion: 4
processor: 7
memory: 6
visual: 3
audio: 3
tactile: 3
capacitor: 4
slots: 6
core_physical: 4
core_mental: 5
core_social: 7
programs:
  - {name: Intrigue, level: 5}
  - {name: Persuasion, specialty: Seduce, level: 3}
  - {name: Etiquette, specialty: Genteel, level: 2}
  - {name: Host(ess), level: 1}
  - {name: Fashion, level: 1}
  - {name: Dancing, specialty: Court, level: 1}
  - {name: Disguise, level: 0}
  - {name: Firearms, specialty: Pistol, level: 0}
  - {name: Observation, level: 2}
manners: Genteel
traits:
  - {name: Devoted to the Queen, rating: 3}
  - {name: Trusts no one twice, rating: 3}
  - {name: Collects admirers, rating: 2}
  - {name: Must have the last word, rating: 2}
accessories:
  - Syntheskin
  - Improved Vocalization
  - Internal Storage
  - {name: Memory Chip, detail: Fencing (Dagger) 4, grade: 2}
blades: [Vibro Dagger]
guns: [Small Pistol]
