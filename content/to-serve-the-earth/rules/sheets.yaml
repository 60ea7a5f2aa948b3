sheets:
  robot:
    title: Character card
    size: index-card
    fields:
      name: {type: text, title: Designation}
      controller: {type: text, optional: true}
      model: {type: text}
      dream: {type: text, help: Your faction's Dream}
      directive: {type: text}
      desire: {type: text}
      force: {type: number, range: min_stat..points}
      will: {type: number, range: min_stat..points}
      adapt: {type: number, range: min_stat..points}
      parts: {type: list, title: Special Parts, from: part, open: true, lines: 3}
      quirks: {type: list, options: [Fires when startled, Squeaky treads, Whistles when nervous], open: true, lines: 3}
      points: {type: number, title: Stat points, help: "After the first session, the total of your faction's stats", range: 1.., default: robot_points}
      later: {type: flag, title: Built after session one}
      veteran: {type: flag, title: Has seen play}
      force_damage: {type: number, range: 0..force, default: 0}
      will_damage: {type: number, range: 0..will, default: 0}
      adapt_damage: {type: number, range: 0..adapt, default: 0}
      force_trouble: {type: number, title: Force Trouble, range: 0.., default: 0}
      will_trouble: {type: number, title: Will Trouble, range: 0.., default: 0}
      adapt_trouble: {type: number, title: Adapt Trouble, range: 0.., default: 0}
    derived:
      spent: {formula: force + will + adapt, hidden: true}
    requires:
      - rule: spent == points
        message: "Force, Will and Adapt total {{ spent }}, and this robot has {{ points }} points to spend."
      - rule: later or points == robot_points
        message: "A robot of the first session is built on {{ robot_points }} points, not {{ points }}."
      - rule: later or max(force, will, adapt) <= max_stat
        message: "In the first session no stat may be above {{ max_stat }}."
      - rule: veteran or len(parts) == starting_parts
        message: "A new robot has {{ starting_parts }} Special Part, not {{ len(parts) }}."
      - rule: veteran or all(each.value == none or each.value == new_part_value and starting_upgrade in each.fitted for each in parts)
        message: "A new robot's part has {{ starting_upgrade }} and no other upgrade."
      - rule: veteran or len(quirks) == starting_quirks
        message: "A new robot has {{ starting_quirks }} Quirk, not {{ len(quirks) }}."
      - rule: len(quirks) <= max_quirks
        message: "No robot has more than {{ max_quirks }} Quirks."
      - rule: veteran or force_damage + will_damage + adapt_damage + force_trouble + will_trouble + adapt_trouble == 0
        message: A new robot has no damage and no lasting Trouble.
    rolls:
      force_action: {title: Force victories, formula: "hits((force - force_damage)d6)"}
      force_problems: {title: Force Problems, formula: "hits((least_trouble + force_trouble)d6)"}
      will_action: {title: Will victories, formula: "hits((will - will_damage)d6)"}
      will_problems: {title: Will Problems, formula: "hits((least_trouble + will_trouble)d6)"}
      adapt_action: {title: Adapt victories, formula: "hits((adapt - adapt_damage)d6)"}
      adapt_problems: {title: Adapt Problems, formula: "hits((least_trouble + adapt_trouble)d6)"}
    stat_block: [model, force, will, adapt, dream, directive, desire, parts, quirks]
    layout:
      - columns: 3
        fields: [name, model, controller]
      - width: 2/5
        look: big
        columns: 3
        fields: [force, will, adapt]
        text: "**Purpose:** {{ purpose }}"
      - width: 3/5
        columns: 1
        fields: [dream, directive, desire]
      - columns: 3
        fields: [force_damage, will_damage, adapt_damage, force_trouble, will_trouble, adapt_trouble]
      - {new_page: true, width: 1/2, fields: [{field: parts, columns: []}]}
      - {width: 1/2, fields: [quirks]}
      - columns: 3
        fields: [points, later, veteran]
  faction:
    title: Faction card
    size: index-card
    fields:
      name: {type: text, title: Designation}
      leader: {type: text, optional: true}
      dream: {type: text}
      power: {type: number, range: min_faction_stat..}
      adaptability: {type: number, range: min_faction_stat..}
      membership: {type: number, range: min_faction_stat..}
      points: {type: number, title: Starting points, help: Agreed by the group, range: 1.., default: faction_points}
      veteran: {type: flag, title: Has seen play}
      notes: {type: text, lines: 2, optional: true}
    derived:
      total: {formula: power + adaptability + membership, hidden: true}
    requires:
      - rule: veteran or total == points
        message: "A new faction spends {{ points }} points, and these stats total {{ total }}."
    stat_block: [leader, membership, power, adaptability, dream, notes]
    layout:
      - {columns: 2, fields: [name, leader, {field: dream, span: 2}]}
      - width: 1/2
        sections:
          - {look: big, columns: 3, fields: [power, adaptability, membership]}
          - {columns: 2, fields: [points, veteran], text: "**Purpose:** {{ purpose }}"}
      - {width: 1/2, fields: [notes]}
  player:
    title: Player card
    size: index-card
    fields:
      name: {type: text, title: Player}
      allegiance: {type: choice, title: Faction, from: faction, open: true}
      karma: {type: number, range: 0.., default: starting_karma}
      darma: {type: number, range: 0.., default: 0}
      times_gm: {type: number, title: Times GM, range: 0.., default: 0}
      robots: {type: list, title: Characters, from: robot, open: true, lines: 4}
    stat_block: [allegiance, karma, darma, times_gm, robots]
    layout:
      - {columns: 2, fields: [name, allegiance]}
      - width: 1/2
        look: big
        columns: 3
        fields: [karma, darma, times_gm]
        text: |
          **Karma** buys another player's Problem. Every {{ problems_per_darma }} Problems that you take earn a Darma.

          **Darma** destroys a Problem, adds an Action Die or states a fact.

          **Purpose:** {{ purpose }}
      - {width: 1/2, fields: [{field: robots, columns: []}]}
  story:
    title: Story card
    size: index-card
    fields:
      name: {type: text, title: Episode}
      director: {type: text, help: This session's GM}
      cast: {type: text}
      synopsis: {type: text, title: Plot synopsis, help: Note whose trouble was resolved, lines: 3}
    stat_block: [director, cast, synopsis]
    layout:
      - {columns: 2, fields: [name, director, {field: cast, span: 2}]}
      - {fields: [synopsis], text: "**Purpose:** {{ purpose }}"}
  part:
    title: Special Part card
    size: index-card
    fields:
      name: {type: text, title: Designation}
      fitted:
        type: list
        title: Upgrades
        from: upgrades
        lines: 5
        requires:
          - rule: needs == none or needs.name in fitted
            message: "{{ name }} requires {{ needs.name }}."
      description: {type: text, lines: 3}
    derived:
      value: len(fitted)
    requires:
      - rule: value >= new_part_value
        message: A part with no upgrade has no Value, and is destroyed.
      - rule: value <= max_part_value
        message: "This part has Value {{ value }}, and the limit is {{ max_part_value }}."
    stat_block: [value, fitted, description]
    layout:
      - {columns: 4, fields: [{field: name, span: 3}, value]}
      - {width: 1/2, fields: [{field: fitted, columns: [needs]}]}
      - {width: 1/2, fields: [description], text: "**Purpose:** {{ purpose }}"}
  territory:
    title: Territory card
    size: index-card
    fields:
      name: {type: text, title: Designation}
      terrain: {type: text}
      stage: {type: choice, from: stages}
      details: {type: text, lines: 3, optional: true}
      built: {type: list, title: Facilities, from: facilities, repeat: true, lines: 3}
      problems: {type: text, help: Note any raised Threat, lines: 3, optional: true}
    requires:
      - rule: stage == "Civilized" or all(each.name == "Outpost" for each in built)
        message: Land with a facility other than an Outpost is Civilized.
      - rule: stage != "Civilized" or len(built) > 0
        message: Land is not Civilized until it has a facility.
      - rule: sum(each.name == "Outpost" for each in built) <= outposts_per_page
        message: "A faction has only {{ outposts_per_page }} Outpost on a page of the map."
    stat_block: [terrain, stage, details, built, problems]
    layout:
      - {columns: 3, fields: [name, terrain, stage], text: "**Purpose:** {{ purpose }}"}
      - {width: 3/8, fields: [details]}
      - {width: 1/4, fields: [{field: built, columns: []}]}
      - {width: 3/8, fields: [problems]}
