sheet: foe
name: Chitters
layer: Mecha
tier: Average
extra: true
strain_limit: 1
