# yaml-language-server: $schema=../.schemas/rules.json

# A sheet prints as a fillable PDF and a web page. Both work out `derived` and check `requires`.
sheets:
  courier:
    title: Courier
    size: a5
    fields:
      name: {type: text}
      shell: {type: choice, from: shells}
      grip: {type: number, range: least_knack..most_knack, help: Climbing and holding on.}
      wits: {type: number, range: least_knack..most_knack, help: Hiding and finding the way.}
      charm: {type: number, range: least_knack..most_knack, help: Talking and being liked.}
      spent: {title: Dew spent, type: number, range: 0..dew, default: 0}
      earned: {title: Buttons earned, type: number, range: 0.., default: 0}
      satchel: {type: list, from: kit, lines: 3}
      letters: {title: Letters delivered, type: text, lines: 6, optional: true}
    derived:
      dew: grip + shell.damp
      pockets: shell.pockets
      buttons: {title: Buttons left, formula: purse + earned - sum(item.cost for item in satchel)}
    requires:
      - rule: grip + wits + charm == knack_points
        message: Knacks must add up to {{ knack_points }}.
      - rule: buttons >= 0
        message: The kit costs {{ -buttons }} more than you have.
      - rule: len(satchel) <= pockets
        message: Your shell has room for {{ pockets }}.
    # The web sheet has a button for each roll.
    rolls:
      grip: attempt(grip)
      wits: attempt(wits)
      charm: attempt(charm)
    stat_block: [shell, grip, wits, charm, dew, satchel, buttons]
    # Sections fill a row until their widths add up to one.
    layout:
      - columns: 3
        fields: [{field: name, span: 2}, shell]
      - title: Knacks
        width: 1/2
        columns: 3
        look: big
        fields: [grip, wits, charm]
      - title: Dew
        width: 1/2
        columns: 3
        fields:
          - {field: dew, look: big, title: Drops}
          - {field: spent, look: track, boxes: dew, span: 2}
      - width: 2/3
        fields: [{field: satchel, columns: [helps]}]
      - title: Belongings
        width: 1/3
        columns: 1
        fields: [pockets, earned, buttons]
      - title: When you lead
        text: |
          Roll {{ attempt(0) }} and add your knack, with {{ kit_bonus | signed }} if you use kit that helps.
          If you fall short, spend a drop of dew for each point, or lose {{ delay | words }} hour.
      - fields: [letters]

# A card for each row of a table.
cards:
  kit:
    from: kit
    size: poker
    subtitle: "{{ kit_bonus | signed }} to {{ helps }}"
    stats: [cost]
    back: art/cover.svg  # or `true` for the theme's, which takes less ink
