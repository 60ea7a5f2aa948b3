- id: rulepress
  name: rulepress check
  description: Check every number, name and link of a game. Give its folder in `args` if it is not the root.
  entry: rulepress check
  args: [.]
  language: python
  files: (?i)\.(md|markdown|ya?ml|csv|tsv|xlsx|png|jpe?g|svg)$
  pass_filenames: false
