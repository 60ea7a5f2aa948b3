sheet: vehicle
name: Void Striker
speed: 6
speed_layer: Mecha
durability: 5
durability_layer: Mecha
powers:
  - {name: Resistance, called: Armor, rating: 6, limitations: [Drain]}
  - {name: Attack, called: Void Blade, rating: 4}
  - {name: Attack, called: Main Cannon, rating: 5}
  - {name: Attack, called: Anti-Ship Missile, layer: Starship, rating: 2, limitations: [Limited]}
  - {name: Transform, called: Fighter Form, rating: 7}
notes: The blade is a melee weapon, and is stowed in Fighter Form. Cannon and missile are ranged. Fighter Form changes Speed alone.
