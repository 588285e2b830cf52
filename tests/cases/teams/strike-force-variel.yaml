- name: six without the Lieutenant
  problems: []
  operatives: [Veteran Sergeant Ramus, Brother Belath, Brother Nahrden, Brother Maphael,
               Brother Zeradim, Brother Haroth]
- name: all seven
  problems: [too_many]
  operatives: [Lieutenant Variel, Veteran Sergeant Ramus, Brother Belath, Brother Nahrden,
               Brother Maphael, Brother Zeradim, Brother Haroth]
- name: only five
  problems: [too_few]
  operatives: [Lieutenant Variel, Brother Belath, Brother Nahrden, Brother Maphael, Brother Haroth]
- name: one marine twice
  problems: [repeat]
  operatives: [Lieutenant Variel, Brother Belath, Brother Nahrden, Brother Maphael, 2x Brother Haroth]
