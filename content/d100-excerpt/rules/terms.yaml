terms:
  Strike Rank:
    meaning: SR for short. It decides who acts next in a round, and is spent on each Action and Reaction.
    avoid: [initiative]
  Opening Move: What you declare as a round begins. It sets your Strike Rank.
  Combat Exchange: The Opposed Skill Roll between attacker and defender that every Attack starts.
  Combat Effect: An advantage that the winner of a Combat Exchange earns, of either the Tactical or the Damage kind.
  Toughness: The least damage, after armour, that makes a Major Wound.
  Minor Wound: Damage below the defender's Toughness. It costs only Strike Rank.
  Major Wound: Damage that equals or passes the defender's Toughness. It turns Life Points negative.
  Armour Points:
    meaning: AP for short. How much damage a piece of armour stops.
    avoid: [Armor Points]
  Coverage: >
    The lowest Coverage Roll that strikes a piece of armour, from {{ lowest_coverage }} to {{ highest_coverage }}.
    The smaller the number, the larger the piece.
  Coverage Roll: The last digit of an attack roll, read again to find which piece of armour the blow meets.
  Challenge Rating: CR for short. How hard a crafting task is, as a percentage.
  blueprint: The plans for an item, without which nothing advanced can be built.
  Allegiance: >
    The percentage on which your blessings depend. A blessing grows by a step for each full {{ allegiance_step }}% that
    you have above its minimum.
