party_back_to_it = 回到派对
party_yours = 你的派对
party_have_left = 我已经离开派对了
party_round_elsewhere = 你的派对要开始新一轮了。可以从大厅回去。
