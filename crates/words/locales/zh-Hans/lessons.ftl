lesson_fresh_clock = 别着急：重新计时，我们从这一步接着来。
lesson_all_done = 就是这样。真棒！
lesson_time_up = 时间到了。
