tables:
  layers:
    title: Layers
    columns:
      name: Layer
      short: Written
      flavor: {title: Flavor, hidden: true}
      rank: {title: Rank, hidden: true}
      talent_cost: {title: Talent cost, formula: "talent_costs[rank - 1]"}
      award: {title: Points for a Goal, formula: "goal_awards[rank - 1]"}
      text: Who belongs there
    rows:
      - name: Vanilla
        short: Va
        flavor: Core
        rank: 1
        text: >-
          Mortals, from the person next door to the finest specimen that nature can produce. The private eye of the
          pulps lives here, along with the vigilante in a mask and the archaeologist with a taste for danger. So do
          ordinary knives, swords and firearms.
      - name: Chocolate
        short: Ch
        flavor: Core
        rank: 2
        text: >-
          Anyone who can do what no unaided human ever could. That takes in most superheroes and a good many
          monsters. Machines of war belong here too: a tank, an aircraft or a mecha, and the guns it carries.
      - name: Strawberry
        short: St
        flavor: Core
        rank: 3
        text: >-
          The great powers of the universe, to whom a city is a thing to be flattened and a galaxy a thing to be
          menaced. Here are gods, heroes whom nothing seems to hurt, alien horrors, and planet-wrecking engines
          the height of a skyscraper.
      - {name: Human, short: Hu, flavor: Void Strikers, rank: 1, text: Pilots and crew outside their machines.}
      - {name: Mecha, short: Me, flavor: Void Strikers, rank: 2, text: Void Strikers and the biomechs that they fight.}
      - {name: Starship, short: Sh, flavor: Void Strikers, rank: 3, text: Carriers and the weapons made to kill them.}

formulas:
  written(rating, layer): layers[layer].short + text(rating)
  # A power as a stat block gives it: Thunderbolt (Attack Ch4, Physical, Drain).
  described(power, details): >-
    (power.called + " (" if power.called != none else "(")
    + join([power.name + " " + written(power.rating, power.layer)] + [text(each) for each in details], ", ") + ")"

values:
  talent_costs: [2, 4, 8]
  goal_awards: [2, 4, 8]
