# The dice rolled for Sabine Roux, who is built step by step in the book.
values:
  sabine_body_roll: 7
  sabine_voice_roll: 8
  sabine_gender_roll: 2
  sabine_size_roll: 6
  sabine_design_faces: [10, 10, 9, 9, 8, 7, 6, 5, 4, 3, 2, 1]
  sabine_gift: 4
formulas:
  sabine: characters.sabine
