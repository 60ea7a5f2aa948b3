values:
  faction_points: 5
  min_faction_stat: 1
  usual_max_faction_stat: 5
  starting_hexes: 6
  starting_units: 1
  free_details: 1
  outposts_per_page: 1
  fewest_story_problems: 2
  most_story_problems: 5
  free_move: 1
  risk_per_hex: 1
  off_type_trouble: 3
  growth_step: 1
  faction_loss_cost: 3
  base_threat: 1
  fast_multiple: 2
  netted_rolls: [Move, Consequences]
formulas:
  faction_total(group): group.membership + group.power + group.adaptability
  fast_actions(group): fast_multiple * group.membership
  build_actions(standing): standing + 1
  move_risk(hexes): max(0, hexes - free_move) * risk_per_hex
  net(victories, problems): victories - problems
  gm_details(problems, victories, players): max(problems - victories, players)
  survey_details(victories): victories + free_details
  growth_chance(dice, stat): chance(hits((dice)d6) > stat)
tables:
  faction_stats:
    title: Faction stats
    columns:
      name: Stat
      means: What it measures
      text: In play
    rows:
      - [Membership, The working citizens who belong, Sets your actions each turn and your number of work units.]
      - [Power, The influence that you can bring to bear at once, Sets how large a change you can attempt.]
      - [Adaptability, How well you cope with surprises, "Defends you, and in extremity limits your Power."]
  stages:
    title: The stages of a territory
    columns:
      name: Stage
      text: How a hex gets there
    rows:
      - [Unexplored, Every blank hex starts here.]
      - [Explored, A work unit enters it. The land is still Raw.]
      - [Cultivated, Utility robots work the Raw land.]
      - [Civilized, A facility is built on Cultivated land.]
  facilities:
    title: Facilities
    columns:
      name: Facility
      types: {title: Unit types, type: formula, blank: "—"}
      text: What it does
    rows:
      - [Outpost, '"All"', "A regional headquarters. It makes work units of every type, defends itself, and adds a die to any Grow roll. As a rule you may have only {{ outposts_per_page | words }} on each page of the map."]
      - [Factory, 1, "Makes work units of a single type, chosen when it is built; their Directives may vary. It might be an assembly line, or a hiring hall for old hands."]
      - [Growth, "", "Adds a die to Grow rolls for a single stat, chosen when it is built. Picture a laboratory, a drill yard, a mine, or a radio mast that broadcasts propaganda."]
      - [Operations, 2, "A work unit that cannot move, and acts only on neighboring hexes. To make up for that, it has [two]{= types} types, chosen when it is built. A Bunker might house Soldiers to guard the land and Utility robots to work it."]
      - [Special, "", "Anything else, from a jammer that hampers your rivals' work to a fine backdrop for a story. Say what you want of it, and the GM answers yes or no."]
  units:
    title: Work units
    columns:
      name: Type
      rolls: Usually rolls
      high: Strong stat
      low: Weak stat
      advanced: Advanced form
      text: Work
    rows:
      - [Soldiers, Power, Force, Adapt, Specialists, "Soldiers fight. Their Directives send them to guard the faction, destroy mutants or track renegades."]
      - [Utility, Adaptability, Adapt, Will, Constructors, "Utility robots build and clean, so that something may live here again. They mend facilities, clear toxic waste and lay roads, grumbling all the while."]
      - [Diplomats, Any faction stat, Will, Force, Priests or Leaders, "Diplomats carry news and guard the faction's good name. They keep the peace, open trade routes and preach for the Oracles. To show how popular their cause is, they may roll Membership."]
  actions:
    title: Faction actions
    columns:
      name: Action
      actor: Taken by
      text: In brief
    rows:
      - [Construct, Factory, Create a work unit of a type that the facility can make.]
      - [Upgrade, Factory, Fit a work unit with a Special Part.]
      - [Move, Work unit, "{{ free_move }} hex is free. To go farther, roll Adaptability with {{ risk_per_hex }} Risk for each extra hex. Problems cancel victories, and any victory left completes the move."]
      - [Do Work, Work unit, "Name the result and roll against the GM's Trouble Dice. Work outside the unit's type takes {{ off_type_trouble }} more."]
      - [Attack, Soldiers, "Both sides roll Power, with the enemy's Adaptability as Trouble Dice. A unit loses when its Consequence exceeds its Membership."]
      - [Build/Cultivate, Utility, "Do Work to cultivate Raw land, or to raise a facility."]
      - [Grow, Free, "Roll a die for each Outpost and matching Growth facility. More victories than the stat raise it by {{ growth_step }}."]
      - [Consequences, Free, "Roll all your stats, with a Trouble Die for each problem on your land. Net victories earn a free action, and net Problems bring trouble."]
  growth_odds:
    title: Chance to grow
    columns:
      dice: Dice
    rows: {dice: 2..8}
    across: {name: stat, title: Present stat, keys: min_faction_stat..usual_max_faction_stat, formula: "growth_chance(dice, stat)", format: percent}
