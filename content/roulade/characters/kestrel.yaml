sheet: hero
name: Kestrel
concept: Test pilot who fell through a storm and kept some of it
layer: Chocolate
tier: Heroic
smarts: 3
psyche: 3
endurance: 4
celerity: 6
strength: 5
strength_layer: Vanilla
training:
  - {name: Athletics, level: 1}
talents: [Martial Reflexes]
powers:
  - {name: Attack, called: Thunderbolt, rating: 4, kind: Physical, nature: Lightning, limitations: [Drain]}
  - {name: Travel, called: Flight, rating: 2, kind: Physical, nature: Machine, gadget: Wings}
goal: Learn who sabotaged her last flight
notes: Her Strength is only Vanilla.
strain_limit: 4
specs_points: 69
spent: 115
