- name: Start
  state: "{{ START }}"
- name: After {{ playthrough()[0].phase }}
  state: "{{ state_after(1) }}"
- name: After {{ playthrough()[1].phase }}
  state: "{{ state_after(2) }}"
