cards:
  upgrades:
    title: Upgrade
    from: upgrades
    subtitle: "{{ 'Requires ' + needs.name if needs else 'No prerequisite' }}"
    stats: []
    back: true
  actions: {title: Faction action, from: actions, subtitle: "{{ actor }}", stats: [], back: true}
  facilities: {title: Facility, from: facilities, back: true}
  rolling:
    title: Rolling
    copies: 4
    text: |
      Each {{ target }}+ is a **victory** on an Action Die, and a **Problem** on a Trouble Die.

      Any victory succeeds, and {{ layer_size }} are Stunning. Any Problem costs a level, and every {{ layer_size }} cost another.

      **Risk:** add up to {{ max_risk }} dice of each color.

      **Karma** buys a friend's Problem. **Darma** destroys one, adds a die or states a fact.
