values:
  target: 4
  budget: 10
  purse: 30
  storm: 2d6+1

formulas:
  rank_cost(rank): rank * rank
  hits(dice): count((dice)d6, at_least=target)

tables:
  odds:
    title: Chance of a hit
    columns:
      dice: Dice
      one: {title: One hit, formula: "chance(hits(dice) >= 1)", format: percent}
    rows: {dice: 1..4}

  weather:
    title: Weather
    roll: 2d6
    columns: {roll: 2d6, sky: Sky}
    rows:
      - {roll: 2-5, sky: Glare blinds the lead camel.}
      - {roll: 6-10, sky: The air is still.}
      - {roll: 11+, sky: "A storm deals {{ storm }} harm."}

  race:
    title: Chance to win a race
    columns: {dice: Your dice}
    rows: {dice: 1..3}
    across: {name: rival, title: Rival's dice, keys: 1..3, formula: chance(hits(dice) > hits(rival)), format: percent}

  trades:
    title: Trades
    columns:
      name: Trade
      grit: {title: Grit, format: signed}
      text: Description
    rows:
      - {name: Drover, grit: 2, text: You know each beast by its *cough*.}
      - {name: Stargazer, grit: 0, text: You steer by night.}

  skills:
    title: Skills
    columns: {name: Skill}
    rows: [Haggling, Riding, Wells]

  goods:
    title: Goods
    columns:
      name: Item
      cost: Cost
      bulk: Bulk
      resale: {title: Resale, formula: cost // 2}
      needs: {type: formula, hidden: true}
      text: Notes
    rows: goods.csv

cards:
  goods: {from: goods, copies: 2}
  rolling: {title: Rolling, text: "Each die that shows {{ target }} or more is a hit."}
