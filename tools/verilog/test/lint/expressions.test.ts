import { expect, test } from 'vitest';
import { expectMarkedFindings } from './support.js';

const header = `module t #(parameter P = 5, parameter BIG = 300) (
  input clk, c, input [3:0] n, input [7:0] a, b, input signed [3:0] s, input signed [7:0] t,
  output reg [3:0] q, output reg [7:0] r, output reg signed [15:0] w, output reg f);
  wire unused = &{clk, c, n, a, b, s, t};
  initial {q, r, w, f} = 0;
  integer i;
  wire [31:0] unused_i = i;
  initial i = 0;`;

const clocked = (statements, members = '') => `${header}
  ${members}
  always @(posedge clk) begin ${statements}
  end
endmodule`;

test('lost bits', async () => {
  const findings = await expectMarkedFindings(
    clocked(
      `
    q <= a; //! width-truncation
    q <= a + 1; //! width-truncation
    q <= c ? n : a; //! width-truncation
    q <= {n, c}; //! width-truncation
    q <= a >> 3; //! width-truncation
    q <= 16; //! width-truncation
    q <= -9; //! width-truncation
    q <= BIG; //! width-truncation
    q <= 4'd17; //! width-truncation
    q <= same(a); //! width-truncation
    q <= low(a);`,
      `localparam [3:0] SMALL = BIG; //! width-truncation
  function [3:0] same(input [3:0] x); same = x; endfunction
  function [3:0] low(input [7:0] x); return x; endfunction //! width-truncation`,
    ),
  );
  expect(findings.map(({ message }) => message)).toEqual(
    expect.arrayContaining(['a has 8 bits, but q has 4', '300 needs 9 bits, but q has 4']),
  );
});

test('widths that differ', () =>
  expectMarkedFindings(
    clocked(`
    r <= n; //! width-mismatch
    r <= ~n; //! width-mismatch
    r <= {n, c}; //! width-mismatch
    r <= a & c; //! width-mismatch
    f <= a == n; //! width-mismatch
    f <= n == 16; //! width-mismatch
    case (n)
      15: f <= 0;
      BIG: f <= 1; //! width-mismatch
    endcase`),
  ));

test('ordinary arithmetic is no finding', () =>
  expectMarkedFindings(
    clocked(`
    q <= q + 1; q <= q - 1'b1; q <= 0; q <= '1; q <= -1; q <= ~0; q <= 'bx; q <= P; q <= 8'd15;
    q <= P - 1; q <= n & ~1; q <= n | ~1; q <= 1 << n; q <= q + c; q <= c ? 0 : q + 1;
    q <= a >> 4; q <= a >> n; q <= a & 15; q <= a % 10; q <= a / 16; q <= 4'(a); q <= $countones(a);
    r <= n + n; r <= n * n; r <= n << 2; r <= 8'(n); r <= "A"; r <= a < b;
    f <= n == P; f <= n != 0; f <= n < 16; f <= a > n; f <= &a; f <= !a; f <= n == '1;
    for (i = 0; i < 4; i = i + 1) if (n == i) q <= i;
    if (P == 4) q <= a;
    if (P == 4 && c) q <= a;
    q <= P == 5 ? n : a;
    case (P) 4: q <= a; default: q <= n; endcase`),
  ));

test('signs that are lost', () =>
  expectMarkedFindings(
    clocked(`
    f <= t < a; //! signedness
    f <= t < 8'd0; //! signedness
    f <= a > -1; //! signedness
    f <= a - b < 0; //! signedness
    f <= s == a; //! signedness width-mismatch
    w <= t * a; //! signedness
    w <= t + 1'b1; //! signedness
    w <= c ? t : 8'd0; //! signedness
    r <= t / a; //! signedness
    r <= a >>> 1; //! signedness
    r <= c ? $signed(a) >>> n : a >> n; //! signedness
    r <= s; //! signedness`),
  ));

test('signs that are kept, or that cannot matter', () =>
  expectMarkedFindings(
    clocked(`
    w <= t; w <= t * s; w <= t + 1; w <= t * $signed({1'b0, a}); w <= -t;
    r <= t + a; r <= t + 1'b1; r <= t; r <= $signed(n); r <= $signed(a) >>> n; r <= t >>> 1;
    f <= t < 0; f <= t < s; f <= t == a; f <= a < P; f <= a > 0; f <= a >= P - 5;
    for (i = 0; i < 4; i++) if (i < n) r <= a + i;`),
  ));

test('selections and precedence', () =>
  expectMarkedFindings(
    clocked(`
    f <= a[8]; //! out-of-range
    q <= a[9:6]; //! out-of-range
    f <= c & n == 1;
    f <= (a & 3 == 1) != 0; //! precedence
    f <= 1 < a < 5; //! precedence
    f <= a[7]; f <= (a & 3) == 1;
    if (P > 8) f <= a[P + 4];`),
  ));

test('an integer is a number, unless it is a port or a register', () =>
  expectMarkedFindings(`
module t (input clk, input int a, output reg [7:0] x, y, z);
  integer total, step;
  always @(posedge clk) begin
    step = a % 3;
    total <= total + step;
    x <= a; //! width-truncation
    y <= total; //! width-truncation
    z <= step;
  end
endmodule`));

test('ports, with one finding for many instances', () =>
  expectMarkedFindings(`
module s #(parameter W = 4) (input [W-1:0] i, output [W-1:0] o, output [1:0] low);
  assign o = i;
  assign low = i; //! width-truncation
endmodule
module t (input [7:0] a, output [3:0] x, y, output [7:0] z, output [1:0] v);
  s u0 (.i(a), .o(x), .low()); //! width-truncation
  s u1 (.i(a[1:0]), .o(y), .low()); //! width-mismatch
  s u2 (.i(0), .o(z), .low()); //! width-mismatch
  s #(8) u3 (.i(a), .o(v), .low()); //! width-truncation
endmodule`));
