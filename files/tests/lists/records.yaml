# Pets
first:
  - word: cat
    wrong: [kat, catt]
  - word: cot
    wrong:
      - kot
  - word: dog
  - word: horse
    wrong: ["hors", "hoarse"]
