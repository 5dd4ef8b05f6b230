chopsticks_tip = Tepuk satu tangan lawan untuk menambah jari. Cukup lima, mati!
chopsticks_split_button = Bahagi: { $fewer } dan { $more }
chopsticks_other_moves = Langkah lain
chopsticks_prompt_tap = Sekarang tepuk satu tangan lawan.
chopsticks_prompt_tap_named = { $name }, tepuk satu tangan lawan.
chopsticks_prompt_pick = Giliran anda. Pilih satu tangan anda.
chopsticks_prompt_pick_named = { $name }, pilih satu tangan anda.
chopsticks_move_tap = tepuk { $theirs } jari lawan dengan { $own } jari
chopsticks_move_self_tap = tambah { $added } jari pada { $other } jari di sebelahnya
chopsticks_move_split = bahagi menjadi { $fewer } dan { $more }
chopsticks_lesson_1_ask = Pilih satu tangan anda, di bawah. Kemudian tepuk satu tangan saya dengannya.
chopsticks_lesson_1_hint = Pilih satu tangan di bawah, kemudian satu tangan saya di atas.
chopsticks_lesson_1_praise = Jari saya bertambah: 1 + 1 = 2. Jari anda tidak berubah. Sekarang giliran saya.
chopsticks_lesson_2_ask = Anda juga boleh menepuk tangan sendiri. Pilih tangan anda yang ada 1 jari, kemudian tekan “Tambah ke tangan sebelah”.
chopsticks_lesson_2_hint = Pilih tangan anda yang ada 1 jari dahulu, kemudian tekan “Tambah ke tangan sebelah”.
chopsticks_lesson_2_praise = Lebih banyak jari, lebih kuat tepukannya. Tetapi awas: tangan yang cukup lima akan mati.
chopsticks_lesson_3_ask = Sekali tepuk lagi, tangan 4 jari anda mati! Tekan “Bahagi” untuk menjadikan lima jari anda 2 dan 3.
chopsticks_lesson_3_hint = Jangan pilih tangan. Terus tekan butang “Bahagi”.
chopsticks_lesson_3_praise = Lebih selamat. Membahagi juga boleh menghidupkan semula tangan yang mati.
chopsticks_lesson_4_ask = Lima atau lebih, mati. Matikan tangan 2 jari saya dengan tangan 4 jari anda.
chopsticks_lesson_4_hint = Pilih tangan anda yang ada 4 jari, kemudian tepuk pada tangan saya yang ada 2.
chopsticks_lesson_4_praise = 4 + 2 melebihi lima, jadi tangan itu mati. Tangan mati tidak boleh menepuk atau ditepuk.
chopsticks_lesson_5_ask = Matikan tangan terakhir saya untuk menang. Tangan anda yang mana mencukupkan lima?
chopsticks_lesson_5_hint = Saya ada 1 jari, dan 4 + 1 = 5. Tepuk dengan tangan 4 jari anda.
chopsticks_lesson_5_praise = Anda menang! Sentiasa fikirkan apa yang boleh dibuat oleh tangan lawan selepas itu.
chopsticks_overflow = Lebih lima
chopsticks_cutoff = Mati
chopsticks_cutoff_rule = Tangan mati jika ada lima jari atau lebih.
chopsticks_rollover = Putar
chopsticks_rollover_rule = Mati hanya jika tepat lima: enam berputar menjadi satu.
chopsticks_splits = Bahagi
chopsticks_splits_even = Sama rata
chopsticks_splits_even_rule = Jari dibahagikan serata mungkin.
chopsticks_splits_free = Bebas
chopsticks_splits_free_rule = Bahagi dengan sebarang cara baharu, 1 hingga 4 jari setiap tangan.
chopsticks_splits_none = Tiada
chopsticks_splits_none_rule = Tidak boleh membahagi.
chopsticks_self_tap = Tepuk sendiri
chopsticks_self_tap_on_rule = Anda boleh menepuk tangan anda yang sebelah lagi.
chopsticks_self_tap_off_rule = Tidak boleh menepuk tangan sendiri.
chopsticks_how_tap_title = Tepuk untuk menambah jari
chopsticks_how_tap = Setiap tangan bermula dengan satu jari. Pada giliran anda, tepuk satu tangan lawan dengan satu tangan anda. Jarinya bertambah sebanyak jari anda, dan jari anda tidak berubah.
chopsticks_how_five_title = Cukup lima, mati
chopsticks_how_five = Tangan yang mencapai lima jari atau lebih akan mati, dan tidak boleh menepuk atau ditepuk. Dengan pilihan Putar, tangan mati hanya jika tepat lima, dan enam berputar menjadi satu.
chopsticks_how_split_title = Atau bantu diri sendiri
chopsticks_how_split = Selain menepuk lawan, anda boleh menepuk tangan anda yang sebelah lagi, atau membahagi: ratakan jari jika bezanya dua atau lebih. Membahagi boleh menghidupkan tangan semula! Dalam Pilihan, anda boleh membenarkan bahagi bebas, atau melarang mana-mana langkah ini.
chopsticks_how_win_title = Matikan kedua-dua tangan untuk menang
chopsticks_how_win = Jika kedudukan yang sama muncul tiga kali, atau sudah 200 langkah, keputusannya seri.
chopsticks_out = mati
chopsticks_sum_split = Dibahagi: { $fewer } dan { $more }
chopsticks_sum = { $had } + { $added } = { $total }
chopsticks_sum_out = { $had } + { $added } = { $total }. Mati!
chopsticks_sum_wraps = { $had } + { $added } = { $total }, putar ke { $left }
chopsticks_your_turn = Giliran anda
chopsticks_turn_of = Giliran { $name }
chopsticks_self_tap_button = Tambah ke tangan sebelah: { $change }
chopsticks_your_hand = { $is_left ->
    [yes] Tangan kiri anda
   *[no] Tangan kanan anda
}
chopsticks_hand_of = { $is_left ->
    [yes] Tangan kiri { $name }
   *[no] Tangan kanan { $name }
}
chopsticks_hand_state = { $hand }: { $fingers ->
    [0] mati
   *[other] { $fingers } jari
}
chopsticks_hand_offer = { $state }. { $fingers ->
    [0] Tepuk untuk mematikannya
   *[other] Tepuk untuk menjadikannya { $fingers }
}
chopsticks_did_split = { $is_you ->
    [yes] Anda membahagi { $left } dan { $right } menjadi { $fewer } dan { $more }.
   *[no] { $name } membahagi { $left } dan { $right } menjadi { $fewer } dan { $more }.
}
chopsticks_tapped_own = { $is_you ->
    [yes] Anda menepuk { $had } jari sendiri dengan { $added } jari.
   *[no] { $name } menepuk { $had } jarinya sendiri dengan { $added } jari.
}
chopsticks_tapped_other = { $is_you ->
    [yes] Anda menepuk { $had } jari { $owner } dengan { $added } jari.
   *[no] { $name } menepuk { $had } jari { $owner } dengan { $added } jari.
}
chopsticks_tapped_yours = { $name } menepuk { $had } jari anda dengan { $added } jari.
chopsticks_tap_result = { $fingers ->
    [0] Tangan itu mati.
   *[other] Kini menjadi { $fingers }.
}
