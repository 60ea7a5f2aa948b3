tables:
  gear:
    columns: {name: {}, cost: {}, code: {}, heavy: {type: flag}}
    rows:
      - {name: Rope, cost: 2, code: R, heavy: no}
      - {name: Anvil, cost: 9, code: A, heavy: yes}
      - {name: Lamp, cost: 1, code: L, heavy: no}
cards:
  gear: {from: gear}
sheets:
  ranger:
    fields:
      name: {type: text}
      motto: {type: text, optional: true}
      might: {type: number, range: 1..6}
      luck: {type: number, default: might + 1}
      debt: {type: number, format: signed, optional: true}
      wounds: {type: number, range: 0..health, default: 0}
      sworn: {type: flag}
      awake: {type: flag, default: true}
      tongues: {type: list, options: [Common, Elder, "No"], default: Common}
      kit:
        type: list
        from: gear
        open: true
        repeat: true
        fields:
          count: {type: number, default: 1}
      beasts:
        type: list
        fields:
          tricks:
            type: list
            fields:
              level: {type: number}
      story: {type: text, lines: 4, optional: true}
    derived:
      health: 4 + might
