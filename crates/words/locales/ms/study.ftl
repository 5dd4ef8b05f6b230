tutorial_not_quite = Kurang tepat!
tutorial_leave = Keluar dari tutorial
tutorial_subtitle = Tutorial
tutorial_coach = Jurulatih
tutorial_step_of = { $step }/{ $steps }
tutorial_finish = Selesai
review_no_rounds = Tiada pusingan dimainkan, jadi tiada apa untuk diulas.
review_turning_points = Detik penentu
review_no_mistakes = Tiada siapa melepaskan peluang menang atau seri. Syabas!
review_ended_early = Perlawanan tamat awal. Setakat itu, tiada langkah yang melepaskan peluang menang atau seri.
review_more_mistakes = Titik pada graf menandakan detik ini dan { $earlier } lagi.
review_show_me = Tunjukkan
review_chart_start = Mula
review_chart_round = Pusingan { $rounds }
review_method_turns = Jika kedua-duanya bermain dengan sempurna selepas itu. 50% bermakna seri.
review_method_luck = Jika kedua-duanya bermain dengan sempurna selepas itu, dan selebihnya bergantung pada nasib.
review_habits_title = Mudahkah langkah anda diteka?
review_habits_table = Langkah anda dan langkah pemain sempurna
review_column_move = Langkah
review_column_perfect = Sempurna
review_chances_title = { $is_you ->
    [yes] Peluang anda menang
   *[no] Peluang { $name } menang
}
review_chances_described = { $title }, pada permulaan dan selepas setiap pusingan: { $chances }
review_chance_after_round = { $share }% selepas pusingan { $round }
review_threw_away_win = { $is_you ->
    [yes] Pusingan { $round }: Anda terlepas peluang menang
   *[no] Pusingan { $round }: { $name } terlepas peluang menang
}
review_threw_away_draw = { $is_you ->
    [yes] Pusingan { $round }: Anda terlepas peluang seri
   *[no] Pusingan { $round }: { $name } terlepas peluang seri
}
review_advice = { $blame }. Lebih baik: { $better }.
review_better = Lebih baik:
review_better_move = { $label } { $better }.
review_too_soon = Masih terlalu awal.
review_too_soon_advice = Main beberapa perlawanan lagi.
review_hard_to_read = Sukar diteka.
review_hard_to_read_advice = Anda mempelbagaikan langkah seperti pemain sempurna.
review_predictable = Agak mudah diteka.
review_predictable_advice = Orang yang memerhatikan anda mungkin mula dapat meneka langkah anda.
review_easy_to_read = Mudah diteka.
review_easy_to_read_advice = Orang yang memerhatikan anda akan lebih kerap menang. Pelbagaikan langkah anda seperti pemain sempurna.
review_habits_basis = Ini berdasarkan { $rounds } pusingan dalam { $matches } perlawanan terakhir anda.
