sheets:
  robot:
    title: Robot
    fields:
      name: {type: text}
      make: {type: text}
      model: {type: text}
      veteran: {type: flag, title: Has explored the ruins, help: Until this is marked the robot is held to the rules of creation.}
      str: {type: number, title: STR, help: Structure, range: min_rating..max_build}
      dex: {type: number, title: DEX, help: Manipulators, range: min_rating..max_build}
      sen: {type: number, title: SEN, help: Sensors, range: min_rating..max_build}
      ai: {type: number, title: AI, help: Intelligence, range: min_rating..max_build}
      ec: {type: number, title: EC, help: Energy cells, range: starting_ec.., default: starting_ec}
      ec_spent: {type: number, title: EC spent, range: 0..ec, default: 0}
      hp: {type: number, title: HP, help: Shields, range: 0..top_face * ec, default: 0}
      mo: {type: number, title: MO, help: Motors, range: 0..top_face * ec, default: 0}
      bc: {type: number, title: BC, help: Backup circuits, range: starting_bc.., default: starting_bc}
      bc_marked: {type: number, title: BC marked, range: 0..bc, default: 0}
      cr: {type: number, title: CR, help: Credit, range: 0.., default: 0}
      slots: {type: number, title: Body slots, range: body_slots.., default: body_slots}
      modules:
        type: list
        title: Skill modules
        from: skills
        open: true
        lines: 6
        fields:
          rating: {type: number, title: Dice, range: min_rating..max_skill, default: min_rating}
          progress: {type: number, range: 0..progress_boxes, default: 0}
        rolls:
          pool: {title: Skill dice, formula: "faces((rating)d6)"}
      kit:
        type: list
        title: Tools
        from: tools
        open: true
        repeat: true
        lines: 6
        fields:
          charges: {type: number, range: 0..max_charges, default: 0}
        derived:
          room: {title: Slots, formula: tool_slots(dice)}
        requires:
          - rule: dice == none or min_rating <= dice <= max_tool
            message: "{{ name }} is rated {{ dice }}d, and a tool has {{ min_rating }} to {{ max_tool }} dice."
          - rule: charges == 0 or power == "Charged"
            message: "{{ name }} is not a charged tool, so it holds no charges."
      cargo: {type: text, title: Scrap and other things, lines: 3, optional: true}
      cargo_slots: {type: number, title: Slots of scrap, range: 0..slots + hand_slots, default: 0}
      in_hand: {type: text, title: In hand, optional: true}
      notes: {type: text, title: Shape and notes, lines: 4, optional: true}
    derived:
      build_dice: {formula: str + dex + sen + ai, hidden: true}
      static: {title: Your Static, formula: bc_marked * static_per_circuit}
      load: {title: Slots filled, formula: len(modules) * skill_slots + sum(tool.room for tool in kit) + cargo_slots}
      capacity: {title: Slots with hands, formula: slots + hand_slots}
    requires:
      - rule: build_dice >= starting_build_dice
        message: "Every robot has at least one Build at {{ best_build }}."
      - rule: veteran or build_dice <= starting_build_dice
        message: "A new robot has one Build at {{ best_build }} and the others at {{ other_builds }}."
      - rule: veteran or ec <= starting_ec
        message: "A new robot has {{ starting_ec }} EC, not {{ ec }}."
      - rule: veteran or bc <= starting_bc and bc_marked == 0
        message: "A new robot has {{ starting_bc }} BC, all unmarked."
      - rule: veteran or slots <= body_slots
        message: "A new robot has {{ body_slots }} body slots, not {{ slots }}."
      - rule: veteran or load == 0 and cr == 0
        message: A new robot has no tools, Skill modules, scrap or credit.
      - rule: veteran or ceil(hp / top_face) + ceil(mo / top_face) <= ec_spent
        message: "{{ ec_spent }} spent EC cannot roll HP {{ hp }} and MO {{ mo }}."
      - rule: load <= capacity
        message: "The robot carries {{ load }} slots of gear, and has room for {{ capacity }}."
    rolls:
      str_pool: {title: STR dice, formula: "faces((str)d6)"}
      dex_pool: {title: DEX dice, formula: "faces((dex)d6)"}
      sen_pool: {title: SEN dice, formula: "faces((sen)d6)"}
      ai_pool: {title: AI dice, formula: "faces((ai)d6)"}
      boost: {title: Boost, formula: "faces((boost_dice)d6)"}
      static_pool: {title: Static dice, formula: "faces((static)d6)"}
    stat_block: [make, model, str, dex, sen, ai, ec, hp, mo, bc, modules, kit, notes]
    layout:
      - columns: 4
        fields: [{field: name, span: 2}, make, model]
      - title: Build (blue dice)
        width: 1/2
        look: big
        columns: 4
        fields: [str, dex, sen, ai]
      - title: Power
        width: 1/2
        look: big
        columns: 4
        fields: [hp, mo, ec, bc]
      - title: Cells and circuits
        width: 1/2
        columns: 1
        fields:
          - {field: ec_spent, look: track}
          - {field: bc_marked, look: track}
          - static
          - veteran
      - title: Inventory
        width: 1/2
        columns: 2
        fields: [slots, capacity, cargo_slots, load, cr, in_hand]
      - width: 2/5
        fields: [{field: modules, title: Skill modules (green dice), columns: [rating, progress]}]
      - width: 3/5
        fields: [{field: kit, title: "Tools (red dice if charged)", columns: [dice, power, charges, room]}]
      - width: 2/3
        sections:
          - fields: [cargo]
          - fields: [notes]
      - title: Reminders
        width: 1/3
        text: |
          1. Roll a Build, a Skill module and a tool. Add boosts and Static.
          2. Pair off each Static die with a die as high or higher, or take its face as damage.
          3. Spend dice, highest first, until they total more than res.
          4. The best die left is your FX.

          Each red {{ surge_face }}+ drains a charge. If the pool does not activate, mark progress: {{ progress_boxes }} marks earn a die.

          **Attack:** STR + Break or DEX + Aim, plus a weapon. **Defend:** SEN + Dodge.

          **Damage:** spend HP, or mark {{ circuits_per_hit }} BC for all of it.

          **Divert power:** {{ cell_cost }} EC adds {{ cell_dice }}d to HP, MO or a tool.
