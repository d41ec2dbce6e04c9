package model

// FormatsOf spells a rule's formats as the docs do.
func FormatsOf(code Code) string {
	if format := ruleTable[ruleIndex(code)].format; format != both {
		return format.Extension()
	}
	return "both"
}
