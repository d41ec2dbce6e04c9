package texture

import "fmt"

// notes collects remarks on a file. Only the first of each topic is spelled
// out and the rest are counted, so a million problems still make a short list.
type notes []note

type note struct {
	topic   topic
	message string
	repeats int
}

// topic names a kind of remark.
type topic string

// add calls describe only for the first remark on a topic.
func (n *notes) add(about topic, line int, describe func() string) {
	for i := range *n {
		if (*n)[i].topic == about {
			(*n)[i].repeats++
			return
		}
	}
	*n = append(*n, note{topic: about, message: atLine(line, describe())})
}

// say adds a remark whose words never vary.
func (n *notes) say(line int, message string) {
	n.add(topic(message), line, func() string { return message })
}

func (n notes) messages() []string {
	var messages []string
	for _, note := range n {
		if note.repeats > 0 {
			note.message = fmt.Sprintf("%s (and %d more like it)", note.message, note.repeats)
		}
		messages = append(messages, note.message)
	}
	return messages
}
