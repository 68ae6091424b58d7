faq: "FAQ, раздел {place}"
codex: "Кодекс, раздел {place}"
srd: "SRD 5.1, {place}"
option: "домашнее правило {place}"
