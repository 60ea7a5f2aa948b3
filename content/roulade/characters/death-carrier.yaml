sheet: vehicle
name: Death Carrier
speed: 3
speed_layer: Mecha
durability: 6
durability_layer: Starship
powers:
  - {name: Attack, called: Void Cannon, rating: 7}
  - {name: Attack, called: Anti-Mech Missiles, layer: Mecha, rating: 6}
  - {name: Defense, called: Nega-Shield, rating: 5}
