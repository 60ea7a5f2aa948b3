sheet: foe
name: Dock Enforcer
layer: Vanilla
tier: Average
smarts: 2
psyche: 2
endurance: 4
strength: 4
training: {Unarmed: 1}
notes: Wants the warehouse kept private, and his pay on Friday.
strain_limit: 3
