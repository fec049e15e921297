- name: Start
  state: "{{ START }}"
- name: After W01
  state: "{{ state_after(1) }}"
- name: After W02
  state: "{{ state_after(2) }}"
