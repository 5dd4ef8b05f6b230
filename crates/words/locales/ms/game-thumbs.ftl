thumbs_tip = Teka jumlah ibu jari yang diangkat. Betul dua kali, anda menang.
thumbs_lesson_1_ask = Anda meneka dahulu. Saya akan angkat 1 ibu jari. Angkat berapa yang anda suka, teka jumlah ibu jari kita berdua, kemudian Sahkan.
thumbs_lesson_1_hint = Campurkan ibu jari yang anda angkat dengan 1 ibu jari saya. Jika anda angkat 2, teka 3.
thumbs_lesson_1_praise = Tekaan betul! Satu ibu jari anda disimpan. Siapa habis ibu jari dahulu, dia menang.
thumbs_lesson_2_ask = Giliran saya meneka. Syy: saya akan angkat 1 dan teka 2. Angkat ibu jari anda atau jangan, supaya saya salah.
thumbs_lesson_2_hint = Ibu jari anda dan saya akan berjumlah 2, sama dengan tekaan saya. Angkat 0.
thumbs_lesson_2_praise = Tekaan salah, jadi kedua-dua ibu jari saya kekal. Giliran anda meneka semula.
thumbs_lesson_3_ask = Saya akan angkat kedua-dua ibu jari. Teka jumlahnya sekali lagi untuk menyimpan ibu jari terakhir anda.
thumbs_lesson_3_hint = Campurkan ibu jari yang anda angkat dengan 2 ibu jari saya. Jika anda angkat 1, teka 3.
thumbs_lesson_3_praise = Anda menang! Dalam perlawanan sebenar, lawan tidak akan memberitahu berapa yang diangkatnya, jadi perhatikan tabiatnya.
thumbs_how_raise_title = Angkat ibu jari
thumbs_how_raise = Anda bermula dengan dua ibu jari. Setiap pusingan, anda berdua memilih secara rahsia berapa hendak diangkat: tiada, satu atau kedua-duanya.
thumbs_how_call_title = Bergilir meneka
thumbs_how_call = Peneka juga meneka secara rahsia jumlah ibu jari yang akan diangkat oleh kedua-dua pemain.
thumbs_how_right_title = Teka betul, simpan satu ibu jari
thumbs_how_right = Jika tekaannya betul, peneka menyimpan satu ibu jarinya. Betul atau salah, lawan pula yang meneka selepas itu.
thumbs_how_win_title = Habiskan ibu jari untuk menang
thumbs_how_win = Siapa menyimpan kedua-dua ibu jari dahulu, dia menang. Selepas 100 pusingan, keputusannya seri.
thumbs_chant = Satu… dua…
thumbs_raise = Angkat
thumbs_call = Teka
thumbs_they_call = Giliran lawan meneka. Biar dia salah teka!
thumbs_lower_totals = Jumlah lebih kecil
thumbs_higher_totals = Jumlah lebih besar
thumbs_prompt_both = Angkat ibu jari dan teka jumlahnya.
thumbs_prompt_raise = Berapa ibu jari hendak diangkat?
thumbs_prompt_call = Teka jumlahnya, termasuk ibu jari lawan.
thumbs_lock_in_both = Angkat { $raise }, teka { $call }. Sahkan!
thumbs_lock_in_raise = Angkat { $raise }. Sahkan!
thumbs_raise_number = Angkat { $number }
thumbs_move_guess = Teka lawan mengangkat { $theirs }
thumbs_move_impossible = Teka jumlah yang mustahil
thumbs_role_called = Meneka
thumbs_role_caller = Peneka
thumbs_call_number = Teka { $number }
thumbs_calls_this_round = { $is_you ->
    [yes] Giliran anda meneka
   *[no] Giliran { $name } meneka
}
thumbs_up_count = { $count } ibu jari diangkat.
thumbs_right_call = Tekaan betul!
thumbs_wrong_call = Tekaan salah!
thumbs_outcome = { $is_right ->
    [yes] Tekaan betul: { $total } diangkat.
   *[no] Tekaan salah: { $total } diangkat.
}
thumbs_called_and_raised = { $is_you ->
    [yes] Anda meneka { $call } dan mengangkat { $raise }.
   *[no] { $name } meneka { $call } dan mengangkat { $raise }.
}
thumbs_raised = { $is_you ->
    [yes] Anda mengangkat { $raise }.
   *[no] { $name } mengangkat { $raise }.
}
thumbs_when_calling = Meneka, dengan { $count } ibu jari berbanding { $theirs }
thumbs_when_not_calling = Tidak meneka, dengan { $count } ibu jari berbanding { $theirs }
thumbs_left = { $player }: tinggal { $count } ibu jari
