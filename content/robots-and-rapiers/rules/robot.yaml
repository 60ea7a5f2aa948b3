values:
  min_attribute: 1
  max_attribute: 8
  min_sensor: 1
  max_sensor: 4
  starting_awareness: 0
  core_names: [Physical, Mental, Social]
  top_built_type: 4
  attribute_cost: 1
  sensor_cost: 1
  capacitor_cost: 1
  capacitor_spaces: 1
  slot_spaces: 1
  base_spaces: 6
  spaces_per_size: 6
  power_base: 10
  power_divisor: 2
  single_sense_factor: 2
  steady_attribute: 4
  upkeep_power: 1
  full_station_rate: 1
  slow_station_hours: [2, 3]
  normal_upkeep_days: [3, 4]
  larger_robot_ratio: 1.5
  larger_robot_points: 2
  much_larger_robot_ratio: 2
  poor_sight_feet: 50
  keen_sight_zoom: 3
  strongest_human_force: 5
  athletic_human_force: 4
  average_human_force: 2

formulas:
  power(capacitor, size): floor(capacitor * (power_base - size) / power_divisor)
  class_of(body, vocalization): body + vocalization
  highest_class: class_of(max(b.type for b in body_types), max(v.type for v in vocalizations))
  max_spaces(size): base_spaces + spaces_per_size * size
  min_spaces(size): 0 if size == 0 else max_spaces(size - 1) + 1
  design_dice(size, rank): sizes[size].keep + rank
  design_roll(size, rank): highest((design_dice(size, rank))d10, sizes[size].keep)
  # The kept dice total one for each face that each of them reaches, which is far cheaper than the odds of every total.
  average_design(keep, rank): sum(mean(min(keep, count((keep + rank)d10, at_least=face))) for face in 1..10)
  attribute_spaces(kind, points): points * max(each.spaces for each in attributes if each.group == kind)
  frame_spaces(mass, mobility, capacitor): >-
    attribute_spaces("Mass", mass) + attribute_spaces("Mobility", mobility) + capacitor * capacitor_spaces
  core_total(role): len(core_names) * core_base + role
  sensitive_dice(attribute): min(0, attribute - steady_attribute)
  single_sense(level): single_sense_factor * level
  # Outside a key column, a range reads as its text.
  holds_face(cell, face): cell in [face] + [text(low) + "-" + text(high) for low in 1..face for high in face..die_sides]
  rolled_body(face): '[each.type for each in body_types if holds_face(each.roll, face)][0]'
  rolled_voice(face, body): >-
    [each.type for each in vocalizations
    if each.type in voices_for(body) and holds_face(each["body_" + text(body)], face)][0]
  rolled_size(face, gender): '[each.size for each in sizes if holds_face(each[gender], face)][0]'
  voices_for(body): '[voice.type for voice in vocalizations if voice["body_" + text(body)] != none]'
  transfer_ratio(one, other): >-
    much_larger_robot_ratio if max(one, other) >= much_larger_robot_ratio * min(one, other) and one != other
    else larger_robot_ratio if max(one, other) >= larger_robot_ratio * min(one, other) and one != other else 1
  power_received(points, giver, taker): >-
    floor(points * transfer_ratio(giver, taker) if giver > taker else points / transfer_ratio(giver, taker))

tables:
  body_types:
    title: Body Types
    note: The dice apply to Appearance Sensitive rolls. Syntheskin keeps the Durability limit of the casing beneath it.
    columns:
      type: {title: Type, type: number}
      roll: {title: d10, type: range, roll: d10, blank: "—"}
      look: Casing
      max_durability: {title: Top Durability, blank: "—"}
      dice: {title: Dice, format: signed}
    rows:
      - [0, 1, Bare frame, 2, -3]
      - [1, 2-3, Partial shell, 4, -2]
      - [2, 4-5, Machine shell, 6, -1]
      - [3, 6-8, Stylized figure, 8, 0]
      - [4, 9-10, Sculpted figure, 8, 1]
      - {type: 5, look: Syntheskin, dice: 2}

  vocalizations:
    title: Vocalization
    note: Roll a d10 in the column for your Body Type. The dice apply to Voice Sensitive rolls.
    columns:
      type: {title: Type, type: number}
      sound: Voice
      body_0: {title: Body 0, type: range, roll: d10, blank: "—"}
      body_1: {title: Body 1, type: range, roll: d10, blank: "—"}
      body_2: {title: Body 2, type: range, roll: d10, blank: "—"}
      body_3: {title: Body 3, type: range, roll: d10, blank: "—"}
      body_4: {title: Body 4, type: range, roll: d10, blank: "—"}
      body_5: {title: Body 5, type: range, roll: d10, blank: "—"}
      dice: {title: Dice, format: signed, blank: no roll}
    rows:
      - {type: 0, sound: Mute, body_0: 1-2, body_1: 1}
      - {type: 1, sound: Mechanical, body_0: 3-7, body_1: 2-5, body_2: 1-3, body_3: 1-2, body_4: 1, dice: -2}
      - {type: 2, sound: Flat, body_0: 8-9, body_1: 6-9, body_2: 4-8, body_3: 3-5, body_4: 2-3, body_5: 1, dice: -1}
      - {type: 3, sound: Human, body_0: 10, body_1: 10, body_2: 9-10, body_3: 6-9, body_4: 4-8, body_5: 2-7, dice: 0}
      - {type: 4, sound: Operatic, body_3: 10, body_4: 9-10, body_5: 8-10, dice: 1}
      - {type: 5, sound: Advanced, dice: 2}

  stations:
    title: Class and Station
    columns:
      rank: {title: Class, type: range}
      station: Station
      text: Typical parts
    rows:
      - [0-2, Lowest, Laborers whom no guest was meant to meet]
      - [3-4, Lower class, Common folk and rank-and-file guards]
      - [5-6, Middle class, Officers of the guard]
      - [7-8, Upper class, Aristocrats and other leading parts]
      - [9-10, Elite, Royalty and its equals]

  apparent_genders:
    title: Apparent Gender
    roll: d10
    columns: {roll: d10, gender: Gender}
    rows:
      - [1-5, Female]
      - [6-10, Male]

  sizes:
    title: Size
    note: Roll a d10 in the column for your apparent gender. Sizes with no roll can only be chosen.
    columns:
      size: {title: Size, type: number}
      female: {title: Female, type: range, roll: d10, blank: "—"}
      male: {title: Male, type: range, roll: d10, blank: "—"}
      fewest: {title: Fewest Spaces, formula: min_spaces(size)}
      most: {title: Most Spaces, formula: max_spaces(size)}
      keep: Design Dice
      build: Built like
    rows:
      - {size: 0, keep: 2, build: A baby}
      - {size: 1, keep: 3, build: A toddler}
      - {size: 2, keep: 4, build: A young child}
      - {size: 3, female: 1-2, male: 1, keep: 5, build: An older child or a slight youth}
      - {size: 4, female: 3-4, male: 2, keep: 6, build: A youth or a slight woman}
      - {size: 5, female: 5-7, male: 3-4, keep: 6, build: Most women or a slight man}
      - {size: 6, female: 8-9, male: 5-7, keep: 6, build: Most men}
      - {size: 7, female: 10, male: 8-9, keep: 6, build: A big adult}
      - {size: 8, male: 10, keep: 7, build: A very big adult}
      - {size: 9, keep: 8, build: A hulk beyond nature}

  design_averages:
    title: Average Design Points
    note: Rounded to the nearest point.
    columns:
      keep: Design Dice
    rows: {keep: 5..7}
    across: {name: rank, title: Class, keys: [0, 2, 4, 6, 8], formula: "average_design(keep, rank)", format: whole}

  attributes:
    title: Primary Attributes
    columns:
      name: Attribute
      group: Group
      spaces: Spaces a point
      text: In a fight
    rows:
      - {name: Force, group: Mass, spaces: 2, text: Adds to damage}
      - {name: Durability, group: Mass, spaces: 2, text: Resists damage}
      - {name: Articulation, group: Mobility, spaces: 1, text: Attacks}
      - {name: Locomotion, group: Mobility, spaces: 1, text: Defends}
      - {name: Processor, group: Mental, spaces: 0, text: Gives Action Points}
      - {name: Memory, group: Mental, spaces: 0, text: Holds your training}

  clumsiness:
    title: Low Mobility
    note: Articulation governs Fine Motor Sensitive rolls, and Locomotion governs Balance Sensitive ones.
    columns:
      rating: Rating
      dice: {title: Dice, formula: sensitive_dice(rating), format: signed}
    rows: {rating: min_attribute..steady_attribute}

  sensors:
    title: Sensors
    columns:
      level: {title: Level, type: number}
      sight: Visual
      hearing: Audio
      touch: Tactile
      touch_dice: {title: Touch dice, hidden: true}
    rows:
      - level: 0
        sight: Blind.
        hearing: Deaf.
        touch: "Numb. Every Articulation and Locomotion roll takes {{ touch_dice | signed }} dice."
        touch_dice: -2
      - level: 1
        sight: "Coarse monochrome in a narrow field. Things blur past {{ poor_sight_feet }} feet."
        hearing: Catches loud noises. Speech must be slow, loud, clear and near.
        touch: "A crude grip and a vague sense of contact. Every Articulation and Locomotion roll takes {{ touch_dice | signed }} die."
        touch_dice: -1
      - level: 2
        sight: Passable monochrome, as far as a human sees, but still in a narrow field.
        hearing: Misses faint sounds, and loses words in ordinary talk.
        touch: "Good enough for most work. Fine Motor Sensitive Articulation rolls and Balance Sensitive Locomotion rolls take {{ touch_dice | signed }} die."
        touch_dice: -1
      - level: 3
        sight: "Healthy human sight: color, sharpness and breadth."
        hearing: Healthy human hearing, in both pitch and volume.
        touch: A sure grip. Feels any contact, and knows how hard it was.
        touch_dice: 0
      - level: 4
        sight: "Sharper than a human's, with a {{ keen_sight_zoom | times }} zoom. The field is a human's."
        hearing: Picks up what most humans miss, and matches one sound exactly to another.
        touch: "All that human skin can tell: hardness, texture, warmth, even the chill of the air."
        touch_dice: 0
      - level: 5
        sight: "Infrared, low light, polarizing filters, a wide field and a {{ advanced_sight_zoom | times }} zoom. Night and murk bring no penalty."
        hearing: Reaches above and below human pitch, and overhears even the whispers of Advanced Vocalization.
        touch: Feels a footfall through the floor, and the draft and warmth of a passing body. See [[accessories:Advanced Tactile Sensors]] for its bonus dice.
        touch_dice: 0

  power_by_size:
    title: Power by Size and Capacitor
    columns:
      size: Size
    rows: {size: 0..9}
    across: {name: level, title: Capacitor level, keys: 1..8, formula: "power(level, size)"}
