#pragma once

namespace ludus::test {

// Chapters 1 and 2 each fill the small layout of Dracones, and chapter 1 a level of Parimpar. The goat is in two.
inline constexpr const char* course =
    "Latin\tMeaning\tChapter\n"
    "taeda, taedae, f.\ttorch\t1\n"
    "hircus, hircī, m.\tgoat\t1\n"
    "rōscidus, rōscida, rōscidum\tdewy\t1\n"
    "lībō, lībāre, lībāvī, lībātum\tpour\t1\n"
    "sānō, sānāre, sānāvī, sānātum\theal\t1\n"
    "gustō, gustāre, gustāvī, gustātum\ttaste\t1\n"
    "cumulō, cumulāre, cumulāvī, cumulātum\theap\t1\n"
    "arō, arāre, arāvī, arātum\tplough\t1\n"
    "mūtō, mūtāre, mūtāvī, mūtātum\tchange\t1\n"
    "vacca, vaccae, f.\tcow\t2\n"
    "hircus, hircī, m.\tbilly\t2\n"
    "albidus, albida, albidum\twhitish\t2\n"
    "scalpō, scalpere, scalpsī, scalptum\tscratch\t2\n"
    "carbō, carbōnis, m.\tcoal\t3\n"
    "latebra, latebrae, f.\thiding place\t3\n"
    "ācer, ācris, ācre\tsharp\t3\n"
    "saepe (adv.)\toften\t3\n"
    "hircum, hircī, n.\ta made-up word that shares the goat's forms\t10\n";

}  // namespace ludus::test
