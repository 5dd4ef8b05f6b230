party_back_to_it = Kembali ke pesta
party_yours = Pesta anda
party_have_left = Saya sudah keluar dari pesta
party_round_elsewhere = Pusingan pesta anda akan bermula. Anda boleh kembali melalui lobi.
