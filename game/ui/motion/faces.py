"""The portraits that people choose from, each with the words that are spoken for it."""

from game.core.language import Phrase

FACES = {
    "pigtails": Phrase("A girl with pigtails"),
    "freckles": Phrase("A boy with freckles"),
    "puffs": Phrase("A girl with her hair in puffs"),
    "paper-hat": Phrase("A boy in a paper hat"),
    "bandana": Phrase("A girl in a bandana"),
    "sailor-cap": Phrase("A boy in a sailor’s cap"),
    "braids": Phrase("A woman with braids"),
    "tricorn": Phrase("A man in a plumed hat"),
    "headscarf": Phrase("A woman in a headscarf"),
    "spectacles": Phrase("A man in spectacles"),
    "curls": Phrase("A woman with curls"),
    "turban": Phrase("A man in a turban"),
    "straw-hat": Phrase("A woman in a straw hat"),
    "red-beard": Phrase("A man with a red beard"),
    "silver-bun": Phrase("A grandmother with a silver bun"),
    "white-beard": Phrase("A grandfather with a white beard"),
    "pearls": Phrase("A grandmother in pearls"),
    "sou-wester": Phrase("A grandfather in a sou’wester"),
}
