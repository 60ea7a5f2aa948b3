values:
  moving_action_cost: 5
  lowest_coverage: 0
  highest_coverage: 9
  coverage_die: d10

formulas:
  unit_die(attack): attack % 10
  best_coverage(pieces, roll): max([piece.coverage for piece in pieces if piece.coverage <= roll], default=-1)
  armour_at(pieces, roll): max([piece.ap for piece in pieces if piece.coverage == best_coverage(pieces, roll)], default=0)
  mean_armour(pieces): mean([armour_at(pieces, roll) for roll in lowest_coverage..highest_coverage])
  rating(ap, coverage): '"—" if ap == none or coverage == none else text(ap) + "/" + text(coverage) + "+"'
  suit(pieces): join([rating(piece.ap, piece.coverage) for piece in pieces], ", ")
  after_armour(damage, ap): max(damage - ap, 0)
  wound(damage, toughness): '"Major Wound" if damage >= toughness else "Minor Wound"'

tables:
  combat_summary:
    title: Advanced combat summary
    columns: {name: Topic, text: Rule}
    rows:
      - [Opening Move, "Declared at the Statement of Intents, it sets your SR for this round."]
      - [Life Points, "If yours are negative, they come off your SR as each round starts."]
      - [Strike Rank, "Act in SR order. Actions and Reactions spend SR, and the order shifts as they do. The round is over when nobody has any left to act with."]
      - [Acting without Strike Rank, "If you are short of the SR cost, take a Penalty to Skill and lose Life Points."]
      - [Actions and movement, "Most actions and attacks costing {{ moving_action_cost }} SR or more let you go as far as your Move. To go further, open with a Non-Combat Opening Move."]
      - [Exchanges, "Every Attack is an Opposed Skill Roll against the defender, and earns its winner at least one Combat Effect."]
      - [Tactical effects, "When the defender's roll succeeds, the winner is limited to Tactical Combat Effects."]
      - [Damage effects, "When the defender's roll fails, the attacker deals damage and may pick Tactical or Damage Combat Effects."]
      - [Armour, "Read the attack's unit die to find the piece struck, and take its AP off the damage."]
      - [Toughness, "Less damage than Toughness is a Minor Wound: lose that much current SR, and nothing else. These never add up."]
      - [Wounds, "Damage that reaches Toughness is a Major Wound: Life Points turn negative at once."]
      - [Localised damage (optional), "Armour and Toughness go by location. Only Major Wounds to the same location add up."]

  militia_armour:
    title: A militiaman's armour
    columns:
      name: Piece
      ap: AP
      coverage: Coverage
      text: What it covers
    rows:
      - [Gambeson, 2, 1, "Padded cloth over all but the face, hands and feet."]
      - [Mail shirt, 5, 3, "The body, with a skirt and short sleeves."]
      - [Pot helm, 8, 9, Steel over part of the head.]

  militia_hits:
    title: Where a blow lands on the militiaman
    roll: d10 - 1
    columns:
      unit: Unit die
      piece: Strikes
      first: {hidden: true, type: number}
      ap: {title: AP, formula: "armour_at(militia_armour, first)"}
      odds: {title: Chance, formula: "chance(armour_at(militia_armour, unit_die(d%)) == ap)", format: percent}
    rows:
      - {unit: 0, first: 0, piece: No armour, ap: 0}
      - {unit: 1-2, first: 1, piece: The gambeson, ap: 2}
      - {unit: 3-8, first: 3, piece: The mail shirt, ap: 5}
      - {unit: 9, first: 9, piece: The pot helm, ap: 8}

  two_pieces:
    columns: {name: Piece, ap: AP, coverage: Coverage}
    rows:
      - [Lighter, 4, 4]
      - [Heavier, 8, 7]
