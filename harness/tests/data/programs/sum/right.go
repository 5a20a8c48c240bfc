package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	var total = 0
	for i := 0; i < n; i++ {
		var value int
		fmt.Fscan(in, &value)
		total += value
	}
	fmt.Println(total)
}
