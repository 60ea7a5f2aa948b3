sheet: hero
name: Bollard
concept: Gentle stevedore turned to living iron
layer: Chocolate
tier: Competent
smarts: 4
smarts_layer: Vanilla
psyche: 3
endurance: 6
celerity: 2
strength: 7
training:
  - {name: Unarmed, level: 2}
talents: [Natural Armor]
powers:
  - {name: Restrain, called: Iron Grip, rating: 2, kind: Physical, nature: Metal, limitations: [Touch]}
goal: Win back the trust of the street he wrecked
notes: His Smarts is only Vanilla.
strain_limit: 5
spent: 100
