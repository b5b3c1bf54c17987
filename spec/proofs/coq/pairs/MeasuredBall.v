(* What a triple of MeasuredPairs.v says of a contract's value, and what is known of each step
   whatever the inputs. *)
From Coq Require Import Reals ZArith Bool.
From Flocq Require Import Core.
From Truevec Require Import Near Range Significant Contract Form Values MeasuredPairs.
Open Scope R_scope.

(* The first four are exponents of two. *)
Record known := Known {
  top : Z;  (* Above the high part and the radius. *)
  least : Z;  (* Below the exact value, if its sign is certain and it is not zero. *)
  floor : Z;  (* Below a radius that is not zero. *)
  slack : Z;  (* The share by which the error may exceed the radius, which is itself rounded. *)
  on_grid : bool;  (* Both parts are multiples of the floor, even if the radius is not zero. *)
  has_zero_sign : bool;  (* A slack is computed as a difference, whose zero may be negative. *)
  exact_bits : option Z }.  (* If nothing up to here rounds. *)

Definition is_exact (K : known) : bool := if exact_bits K then true else false.
Definition digits (K : known) : Z := match exact_bits K with Some n => n | None => 53 end.

(* The double x, which is at most 2^k in size. *)
Definition is (k : Z) (a : value) (x : R) : Prop :=
  exists s, a = Finite x s /\ is_consistent a /\ generic_format radix2 (FLT_exp (-1074) 53) x /\
            Rabs x <= bpow radix2 k.

Record ball (K : known) (a : triple) (v : value) (h l r X : R) : Prop := {
  high_is : is (top K) (high a) h;
  low_is : is (top K) (low a) l;
  bound_is : is (top K) (bound a) r;
  value_is : v = Finite X (sign_of v);
  value_consistent : is_consistent v;
  low_is_small : Rabs l <= u * Rabs h;
  radius_sign : 0 <= r;
  radius_covers : Rabs (h + l - X) <= (1 + bpow radix2 (slack K)) * r;
  radius_floor : zero_or_above (floor K) r;
  parts_on_grid : on_grid K = true \/ r = 0 -> multiple (floor K) h /\ multiple (floor K) l;
  value_floor : 2 * r <= Rabs h -> zero_or_above (least K) X;
  zero_sign : has_zero_sign K = true -> r = 0 -> h = 0 -> sign_of (high a) = sign_of v }.

Definition holds (K : known) (a : triple) (v : value) : Prop := exists h l r X, ball K a v h l r X.

Definition gave_up (a : triple) : Prop := low a = NaN \/ bound a = NaN.

(* An exact step never gives up, but it may be an infinity or NaN. *)
Definition stands_for (K : known) (a : triple) (v : value) : Prop :=
  match exact_bits K with
  | Some n => high a = v /\ is 0 (low a) 0 /\ is 0 (bound a) 0 /\
              (is_finite_value v = true -> holds K a v /\ short n (real_of v))
  | None => gave_up a \/ holds K a v
  end.

Local Open Scope Z_scope.

(* Of a number that is on a grid, as every polynomial is. *)
Definition known_grid (lowest highest : Z) (bits : option Z) : known :=
  Known highest (lowest - 1) lowest (-45) true true bits.

Definition without_zero_sign (K : known) : known :=
  Known (top K) (least K) (floor K) (slack K) (on_grid K) false (exact_bits K).

Definition next_slack (A B : known) : Z := Z.max (slack A) (slack B) + 2.

Definition known_sum (A B : known) : known :=
  let lowest := Z.min (floor A) (floor B) in
  Known (Z.max (top A) (top B) + 4) (lowest - 1) lowest (next_slack A B)
    (on_grid A && on_grid B) true None.

Definition known_product (R : rule) (A B : known) : known :=
  Known (top A + top B + 8)
    (if polynomial R then floor A + floor B - 1 else least A + least B)
    (if polynomial R then floor A + floor B else least A + least B - 102)
    (next_slack A B) (polynomial R) true
    (if is_exact A && is_exact B && negb (rounds R) then Some (digits A + digits B) else None).

Definition known_quotient (A B : known) : known :=
  let lowest := least A - top B - 1 in
  Known (top A - least B + 10) lowest (lowest - 100) (next_slack A B) false true None.

Definition known_root (A : known) : known :=
  let lowest := (least A - 1) / 2 in
  Known (top A / 2 + 10) lowest (lowest - 100) (slack A) false true None.

Definition known_or_one (A : known) : known :=
  Known (top A) (Z.min (least A) 0) (Z.min (floor A) 0) (slack A) (on_grid A) true None.

Definition known_after (R : rule) (A B : known) : known :=
  match op R with
  | OAdd | OSubtract => known_sum A B
  | ONegate | OAbs => A
  | OMultiply => known_product R A B
  | ODivide => known_quotient A B
  | ORoot => known_root A
  | OOneIfZero => known_or_one A
  end.

(* There is room above for Dekker's product, and nothing below is subnormal. *)
Definition is_tame (K : known) : bool :=
  (0 <=? top K) && (top K <=? 950) && (-1021 <=? least K) && (-1022 <=? floor K) &&
  (-45 <=? slack K) && (slack K <=? -8).

(* Above these floors, the residual of a product is exact and a remainder is not subnormal. *)
Definition suits (R : rule) (A B : known) : bool :=
  match op R with
  | OMultiply =>
      (if polynomial R then on_grid A && on_grid B && (-969 <=? floor A + floor B) else rounds R) &&
      (rounds R || (digits A + digits B <=? 53))
  | ODivide => (-915 <=? least A) && (-1000 <=? least B)
  | ORoot => -915 <=? least A
  | OOneIfZero => negb (is_exact A)
  | _ => true
  end.

(* A step with one operand has it twice. *)
Definition step_fits (R : rule) (A B : known) : bool :=
  is_tame A && is_tame B && is_tame (known_after R A B) && has_zero_sign A && has_zero_sign B &&
  eqb (a_exact R) (is_exact A) && eqb (b_exact R) (is_exact B) && suits R A B.

Definition ends_fit (F : form) (K : known) : bool :=
  is_tame K && negb (is_exact K) &&
  match gives F with Numbers => has_zero_sign K | _ => true end.
