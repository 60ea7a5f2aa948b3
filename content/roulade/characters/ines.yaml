sheet: hero
name: Ines Calloway
concept: Night-desk reporter who cannot leave a locked door alone
layer: Vanilla
tier: Competent
smarts: 4
psyche: 4
endurance: 3
celerity: 4
strength: 2
training:
  - {name: Investigation, level: 2}
  - {name: Stealth, level: 1}
talents: [Eidetic Memory]
goal: Put the harbor commissioner's crimes on the front page
notes: Press card, camera, a borrowed revolver.
strain_limit: 4
fatigue_threshold: 7
spent: 25
