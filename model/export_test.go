package model

// FormatsOf spells a rule's formats as the guide does.
func FormatsOf(code Code) string {
	if format := ruleTable[ruleIndex(code)].format; format != both {
		return "`" + format.Extension() + "`"
	}
	return "`.ber` and `.cub`"
}
