sheet: foe
name: Bladekin
layer: Mecha
tier: Competent
powers:
  - {name: Attack, called: Blade Slash, rating: 5}
strain_limit: 4
