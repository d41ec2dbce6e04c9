package pack

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
)

// FileNames numbers a path so that the names sort in order: a.ber becomes a_01.ber and so on.
func FileNames(path string, count int) []string {
	extension := filepath.Ext(path)
	digits := max(2, len(strconv.Itoa(count)))
	var names []string
	for i := range count {
		names = append(names, fmt.Sprintf("%s_%0*d%s", strings.TrimSuffix(path, extension), digits, i+1, extension))
	}
	return names
}
