faq: "FAQ, section {place}"
codex: "Codex, section {place}"
srd: "SRD 5.1, {place}"
option: "house rule {place}"
