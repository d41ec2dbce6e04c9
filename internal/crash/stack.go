package crash

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// frame is one line of a stack. A tool gives the file and line, or else the module, which is a program or a shared library.
type frame struct{ function, file, line, module string }

// stack begins with the innermost call.
type stack []frame

// frameForms are the ways in which valgrind, the sanitizers and gdb write a frame. The first that matches counts.
var frameForms = []*regexp.Regexp{
	regexp.MustCompile(`^ +(?:at|by) 0x\w+: (?P<function>.+?)(?: \((?:in (?P<module>.*)|(?P<file>.*):(?P<line>\d+))\))?$`),
	regexp.MustCompile(`^ +#\d+ 0x\w+ +(?:in (?P<function>.+?) )?\((?P<module>.*?)(?:\+0x\w+)?\)(?: \(BuildId.*)?$`),
	regexp.MustCompile(`^ +#\d+ 0x\w+ in (?P<function>\S+) (?P<file>.*?)(?::(?P<line>\d+))?(?::\d+)?$`),
	regexp.MustCompile(`^#\d+ +(?:0x\w+ in )?(?P<function>\S+) \(.*?\)(?: at (?P<file>.*):(?P<line>\d+)| from (?P<module>.*))?$`),
}

func readFrame(line string) (frame, bool) {
	for _, form := range frameForms {
		if match := form.FindStringSubmatch(line); match != nil {
			part := func(name string) string {
				if i := form.SubexpIndex(name); i >= 0 {
					return match[i]
				}
				return ""
			}
			return frame{part("function"), part("file"), part("line"), part("module")}, true
		}
	}
	return frame{}, false
}

// firstStack returns the first run of frames in a text.
func firstStack(text string) (s stack) {
	for line := range strings.Lines(text) {
		if f, ok := readFrame(strings.TrimRight(line, "\n")); ok {
			s = append(s, f)
		} else if s != nil {
			break
		}
	}
	return s
}

// author is who wrote the code of a frame.
type author uint8

const (
	student author = iota
	libc           // It only does what its caller asks. The sanitizers and valgrind count as libc.
	mlx            // MiniLibX or MLX42
	others         // Xlib, OpenGL, GLFW and the loader
)

var (
	libcModule    = regexp.MustCompile(`^(libc|libm|libbsd|libpthread|lib[a-z]+san|libclang_rt|vgpreload_\w+)[.-]`)
	libcFunction  = regexp.MustCompile(`^(_|\(below main\)|((m|c|re)alloc|free|str(n?dup|n?len|n?cpy|n?cmp|n?cat|chr)|mem(cpy|set|move|cmp)|printf_common|v?printf|read|write|open)$)`)
	mlxFunction   = regexp.MustCompile(`^(mlx_|lodepng_)`)
	otherFunction = regexp.MustCompile(`^(_?glfw|glad|_?X[A-Z]|_?xcb_|_dl_|\?\?)`)
	// dispatcher matches the functions that call the student's hooks.
	dispatcher    = regexp.MustCompile(`^(mlx_loop|mlx_int_param_|_glfwInput|mlx_.*(hook|callback|_cb))`)
	destroyer     = regexp.MustCompile(`^mlx_(destroy_|delete_|terminate)`)
	libftFunction = regexp.MustCompile(`^(ft_(str|mem|lst|put(char|str|endl|nbr)|(split|substr|atoi|itoa|calloc|bzero|printf)$)|get_next_line)`)
)

func (s stack) author(i int, code *source) author {
	f := s[i]
	switch {
	case f.file != "" && code.has(f.file):
		return student
	case libcModule.MatchString(path.Base(f.module)):
		return libc
	case mlxFunction.MatchString(f.function):
		return mlx
	case otherFunction.MatchString(f.function), strings.Contains(f.module, ".so"), f.module == "<unknown module>":
		return others
	case f.file != "", libcFunction.MatchString(f.function):
		return libc
	}
	// Only its name is known. If a library called it, and not as a hook, it is a private function of that library.
	for _, caller := range s[i+1:] {
		switch {
		case dispatcher.MatchString(caller.function), strings.Contains(caller.module, ".so"), caller.file != "" && code.has(caller.file):
			return student
		case mlxFunction.MatchString(caller.function):
			return mlx
		case otherFunction.MatchString(caller.function):
			return others
		}
	}
	return student
}

// calls splits a stack at the student's innermost frame. It returns the library's frames above that, without libc's.
func (s stack) calls(code *source) (inLibrary stack, onlyMlx, fromStudent bool) {
	onlyMlx = true
	for i, f := range s {
		switch by := s.author(i, code); by {
		case student:
			return inLibrary, onlyMlx, true
		case mlx, others:
			inLibrary, onlyMlx = append(inLibrary, f), onlyMlx && by == mlx
		}
	}
	return inLibrary, onlyMlx, false
}

// isStudents reports whether the student's code did it, by itself or through libc.
func (s stack) isStudents(code *source) bool {
	inLibrary, _, fromStudent := s.calls(code)
	return fromStudent && len(inLibrary) == 0
}

// makers are the functions of MiniLibX and MLX42 whose result the caller must destroy.
var makers = []string{"mlx_init", "mlx_new_window", "mlx_new_image", "mlx_int_new_xshm_image", "mlx_load_png", "mlx_texture_to_image"}

// isStudentsToFree reports whether the student had to free what this stack allocated.
func (s stack) isStudentsToFree(code *source) bool {
	inLibrary, onlyMlx, fromStudent := s.calls(code)
	if len(inLibrary) == 0 {
		return fromStudent
	}
	called := inLibrary[len(inLibrary)-1].function
	if strings.Contains(called, "xpm") {
		// MiniLibX itself loses the outer part of an image whose file is broken, but never Xlib's part.
		return strings.HasSuffix(inLibrary[0].function, "CreateImage")
	}
	return onlyMlx && slices.Contains(makers, called) // A sanitizer's stack often ends here, before the student's frame.
}

// isFreedByStudent reports whether this stack freed memory because the student's code asked for it.
func (s stack) isFreedByStudent(code *source) bool {
	inLibrary, onlyMlx, fromStudent := s.calls(code)
	return fromStudent && onlyMlx && (len(inLibrary) == 0 || destroyer.MatchString(inLibrary[len(inLibrary)-1].function))
}

// place names the student's innermost frame. A fault in libft is most likely that of its caller.
func (s stack) place(code *source) string {
	inLibft := ""
	for i, f := range s {
		switch {
		case s.author(i, code) != student || f.function == "":
		case !libftFunction.MatchString(f.function) && !strings.Contains(strings.ToLower(f.file), "libft/"):
			return f.place()
		case inLibft == "":
			inLibft = f.place()
		}
	}
	return inLibft
}

// recursion starts the stack at the first call that is repeated, if there is one. Where the room ran out is only chance.
func (s stack) recursion() stack {
	for i, f := range s {
		if slices.Contains(s[i+1:], f) {
			return s[i:]
		}
	}
	return s
}

func (f frame) place() string {
	if f.line == "" {
		return f.function + "()"
	}
	return fmt.Sprintf("%s:%s", path.Base(f.file), f.line)
}
