terms:
  Action Dice: >
    The white dice of a roll, which score victories. You take as many as the stat that you are using.
  Trouble Dice:
    meaning: >
      The black dice of a roll, which score Problems. They come from bad circumstances, penalties and Risk, and the GM
      hands you at least {{ least_trouble | words }}.
    avoid: [Problem Dice]
  victory: An Action Die that shows {{ target }} or {{ sides }}. Any victory makes a roll a success, until Problems drag it down.
  Problem: >
    A Trouble Die that shows {{ target }} or {{ sides }}. Unless it is bought off or destroyed, it lowers the result.
    On the map, a problem is a bad detail.
  Stunning: The level above success, reached with {{ layer_size }} victories.
  catastrophe: The level below failure, to which only Problems can bring you.
  Karma: The Story Point that helps others. For {{ buy_off_cost }} Karma you buy a Problem off another player's roll.
  Darma: >
    The Story Point that you gain for every {{ problems_per_darma | words }} Problems that come to you. It destroys a
    Problem, adds an Action Die or makes a fact true.
  Risk: From {{ min_risk }} to {{ max_risk }} extra Action Dice, taken by choice along with as many Trouble Dice.
  No-Fail Roll: A roll that succeeds whatever the dice show. Its Problems turn into unwelcome details.
  Pure Risk Roll: A roll of luck alone, with no stat, and up to {{ max_pure_risk }} dice of each color.
  Purpose: "What every robot and faction exists for: *{{ purpose }}*."
  Dream: A faction's own reading of the Purpose, which its robots share.
  Directive: The job that a robot or a work unit has been given.
  Special Part: A piece of equipment that sets a robot apart, and adds dice whenever it helps.
  Quirk: A fault that no mechanic can cure. When it gets you into trouble, you may take more Risk than usual.
  One-time:
    meaning: The upgrade that lets a Special Part's roll score victories on {{ one_time_target }} or better.
    avoid: [One-shot]
  Bad Consequence: Lasting harm, scored on the dice that you collect for the Problems of a Consequential roll.
  Good Consequence: A reward rolled for as the session ends, and spent on equipment, repairs or details of the world.
  faction turn: A round of play on the map, in which each faction has as many actions as its Membership.
  work unit: A team of robots that carries out a faction's actions. A faction can field as many as its Membership.
  detail: A few words on the map that put a person, a place or a rumor into the world.
