menu_music = Muzik
menu_ratings = Rating
menu_best_run_method = Sesi terbaik setiap pemain, dengan rakamannya disemak oleh pelayan.
menu_play_friend = Lawan kawan
menu_play_circle = Main dalam bulatan, hingga { $seats } orang
menu_play_bot = Lawan bot
menu_play_anyone = Lawan sesiapa
menu_pass_and_play = Main bergilir
menu_unranked_offline = Pelayan tidak dapat dihubungi, jadi perlawanan ini tidak rasmi.
menu_options = Pilihan
menu_clock = Masa setiap pusingan
menu_clock_rule_circle = Sesiapa yang lewat membuat langkah akan tersingkir. Auto ialah 30 saat dengan kawan.
menu_clock_rule_auto = Tiada had masa dengan kawan, dan 30 saat dengan orang lain.
menu_clock_rule_timed = Sesiapa yang lewat membuat langkah akan kalah. “Lawan sesiapa” mencari pemain yang memilih masa yang sama.
menu_own_code = Kod bilik anda sendiri
menu_own_code_hint = Biarkan kosong, dan kami akan buatkan satu.
menu_invite_with_options = Jemput dengan pilihan ini
turn_match_over = Perlawanan tamat
turn_reset = Padam
turn_lock_in = Sahkan
unnamed_player = Pemain { $number }
turn_table = Meja
turn_controls = Kawalan
turn_round_announcement = Pusingan { $round }. { $line }
turn_past_rounds = Pusingan lepas
turn_rounds = Pusingan
turn_see_all_rounds = Lihat semua pusingan
turn_no_rounds = Tiada pusingan dimainkan.
turn_rounds_to_come = Setiap pusingan akan dicatat di sini.
turn_you_win_set = Anda menang set ini!
turn_wins_set = { $name } menang set ini!
turn_no_winner = Tiada pemenang
turn_first_place_shared = Tempat pertama dikongsi!
turn_draw = Seri!
turn_everyone_else_out = Semua yang lain tersingkir.
turn_repetition = Kedudukan yang sama muncul tiga kali.
turn_round_limit = Had pusingan sudah dicapai.
turn_nobody_moved = Tiada siapa sempat membuat langkah.
turn_places = Kedudukan
quiz_right = Betul
quiz_missed = Salah
quiz_right_answers = Jawapan betul
quiz_right_of_asked = { $right }/{ $asked }
tutorial_offer = Kali pertama main?
tutorial_teach_me = Ajar saya
tutorial_no_thanks = Tak apa
review_title = Ulasan
menu_clock_auto = Auto
menu_clock_seconds = { $seconds } s
menu_clock_minutes = { $minutes } min
turn_option_in_brief = { $option }: { $value }.
turn_wins = { $is_you ->
    [yes] Anda menang!
   *[no] { $name } menang!
}
turn_resigned = { $is_you ->
    [yes] Anda mengalah.
   *[no] { $name } mengalah.
}
turn_out_of_time = { $is_you ->
    [yes] Anda kehabisan masa.
   *[no] { $name } kehabisan masa.
}
turn_stayed_away = { $is_you ->
    [yes] Anda pergi terlalu lama.
   *[no] { $name } pergi terlalu lama.
}
keypad_enter = enter
keypad_backspace = backspace
