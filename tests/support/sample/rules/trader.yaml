sheets:
  trader:
    title: Trader
    fields:
      name: {type: text}
      trade: {type: choice, from: trades}
      brawn: {type: number, range: 1..3}
      guile: {type: number, range: 1..3}
      sworn: {type: flag, title: Sworn to the guild}
      training: {type: ranks, from: skills, range: 1..2}
      pack:
        type: list
        from: goods
        fields:
          count: {type: number, range: 1..9, default: 1}
        derived:
          price: cost * count
        requires:
          - rule: needs != false
            message: "{{ name }} is too heavy to rig."
      notes: {type: text, lines: 4, optional: true}
    derived:
      stamina: 4 + brawn + trade.grit
      spent: rank_cost(brawn) + rank_cost(guile) + sum(skill.rank for skill in training)
      outlay: sum(item.price for item in pack)
    requires:
      - rule: spent <= budget
        message: "Ranks cost {{ spent }} points, and a trader has {{ budget }}."
      - rule: outlay <= purse
        message: "The pack costs {{ outlay }} coins, and a trader has {{ purse }}."
