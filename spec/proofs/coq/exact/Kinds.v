(* src/exact/kinds.hpp: arithmetic in doubles on kinds gives the kind of the exact result. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Contract Values.
Open Scope R_scope.

Inductive operator :=
| OAdd | OSubtract | OSlack | ONegate | OAbs | OMultiply | ODivide | ORoot | OOneIfZero.

Definition exact_step (op : operator) (a b : value) : value :=
  match op with
  | OAdd => v_add a b | OSubtract => v_sub a b | OSlack => v_slack a b
  | ONegate => v_neg a | OAbs => v_abs a
  | OMultiply => v_mul a b | ODivide => v_div a b
  | ORoot => v_sqrt a | OOneIfZero => v_one_if_zero a
  end.

Definition is_ordinary (kind : value) : bool := v_equal kind (whole 1) || v_equal kind (whole (-1)).

Definition kind_of_number (a : value) : value :=
  if v_equal a (whole 0) || negb (is_finite_value a) then a
  else if v_less a (whole 0) then whole (-1) else whole 1.

Definition may_cancel (op : operator) (a b : value) : bool :=
  is_ordinary a &&
  match op with OAdd => v_equal a (v_neg b) | OSubtract | OSlack => v_equal a b | _ => false end.

Definition kind_of_step (op : operator) (a b : value) : value :=
  let kind_of_sum sum := kind_of_number (round_to Binary64 sum) in
  match op with
  | OAdd => kind_of_sum (v_add a b)
  | OSubtract => kind_of_sum (v_sub a b)
  | OSlack => if v_equal a b then whole 0 else kind_of_sum (v_sub a b)
  | ONegate => v_neg a
  | OAbs => v_abs a
  | OMultiply => round_to Binary64 (v_mul a b)
  | ODivide => round_to Binary64 (v_div a b)
  | ORoot => round_to Binary64 (v_sqrt a)
  | OOneIfZero => if v_equal a (whole 0) then whole 1 else a
  end.

Definition unit_of (negative : bool) : R := if negative then -1 else 1.

Lemma kind_of_zero x s : x = 0 -> kind_of (Finite x s) = Finite 0 s.
Proof. intros ->. unfold kind_of. cbn. now rewrite Req_bool_true. Qed.

Lemma kind_of_nonzero x s : x <> 0 -> kind_of (Finite x s) = Finite (unit_of s) s.
Proof. intros N. unfold kind_of. cbn. rewrite Req_bool_false by easy. now destruct s. Qed.

Variant has_kind : value -> value -> Prop :=
| KindNaN : has_kind NaN NaN
| KindInfinite s : has_kind (Infinite s) (Infinite s)
| KindZero s : has_kind (Finite 0 s) (Finite 0 s)
| KindOrdinary x s : x <> 0 -> has_kind (Finite x s) (Finite (unit_of s) s).

Lemma kind_cases a : has_kind a (kind_of a).
Proof.
  destruct a as [| | x s]; try constructor.
  destruct (Req_dec x 0) as [-> |]; [rewrite kind_of_zero | rewrite kind_of_nonzero];
    now try constructor.
Qed.

Lemma unit_nonzero s : unit_of s <> 0.
Proof. destruct s; cbn; lra. Qed.

Ltac compare_reals := repeat
  match goal with
  | |- context [Req_bool ?x ?y] =>
      first [rewrite (Req_bool_false x y) by (assumption || apply unit_nonzero || lra)
            | rewrite (Req_bool_true x y) by lra]
  | |- context [Rlt_bool ?x ?y] =>
      first [rewrite (Rlt_bool_true x y) by lra | rewrite (Rlt_bool_false x y) by lra]
  end.

Lemma whole_is_in F n : (Z.abs n < 2 ^ 24)%Z -> is_in F (whole n).
Proof.
  intros Small. enough (is_in Binary32 (whole n)) by (destruct F; auto using float_is_double).
  split; [apply whole_consistent | split].
  - apply generic_format_FLT. now exists (Float radix2 n 0); [unfold F2R; cbn; ring | |].
  - rewrite <- abs_IZR, <- IZR_Zpower by easy. now apply IZR_lt, (Z.lt_trans _ _ _ Small).
Qed.

Lemma round_kind F a : round_to F (kind_of a) = kind_of a.
Proof.
  unfold kind_of. destruct (is_special a) eqn:Special; [now apply round_special |].
  apply round_in_format, whole_is_in. now case sign_of.
Qed.

Lemma ordinary_kind a : is_ordinary (kind_of a) = negb (is_special a).
Proof.
  unfold is_ordinary. case (kind_cases a); [easy | easy | intros s | intros x [] N]; cbn;
    now compare_reals.
Qed.

Lemma kind_of_number_right a : is_consistent a -> kind_of_number a = kind_of a.
Proof.
  destruct a as [| | x s]; try easy. intros C. unfold kind_of_number, kind_of. cbn.
  case Req_bool_spec; [easy |]. intros N. rewrite <- (consistent_sign x s C N). now destruct s.
Qed.

Lemma neg_kind a : v_neg (kind_of a) = kind_of (v_neg a).
Proof.
  case (kind_cases a); try easy; intros; cbn [v_neg];
    [rewrite kind_of_zero by lra | rewrite kind_of_nonzero by lra]; f_equal; destruct s; cbn; lra.
Qed.

Lemma abs_kind a : v_abs (kind_of a) = kind_of (v_abs a).
Proof.
  case (kind_cases a); try easy; intros; cbn [v_abs].
  - now rewrite Rabs_R0, kind_of_zero.
  - rewrite kind_of_nonzero by now apply Rabs_no_R0. f_equal.
    unfold Rabs. destruct Rcase_abs, s; cbn in *; lra.
Qed.

Lemma mul_kinds a b : v_mul (kind_of a) (kind_of b) = kind_of (v_mul a b).
Proof.
  destruct (kind_cases a) as [| s | s | x s], (kind_cases b) as [| t | t | y t]; cbn [v_mul];
    compare_reals; try reflexivity; try (rewrite kind_of_zero by ring; f_equal; ring).
  rewrite kind_of_nonzero by nra. f_equal. destruct s, t; cbn; ring.
Qed.

Lemma div_kinds a b : v_div (kind_of a) (kind_of b) = kind_of (v_div a b).
Proof.
  destruct (kind_cases a) as [| s | s | x s], (kind_cases b) as [| t | t | y t]; cbn [v_div];
    compare_reals; try reflexivity; unfold Rdiv; try (rewrite kind_of_zero by ring; f_equal; ring).
  rewrite kind_of_nonzero by auto using Rinv_neq_0_compat, Rmult_integral_contrapositive_currified.
  f_equal. destruct s, t; cbn; field.
Qed.

Lemma sqrt_kind a : is_consistent a -> v_sqrt (kind_of a) = kind_of (v_sqrt a).
Proof.
  destruct (kind_cases a) as [| [] | s | x []]; try easy; cbn [v_sqrt is_consistent unit_of];
    intros C; compare_reals; [now rewrite sqrt_0, kind_of_zero | easy |].
  rewrite sqrt_1, kind_of_nonzero; [easy |]. apply Rgt_not_eq, sqrt_lt_R0. lra.
Qed.

Lemma kind_is_zero a : v_equal (kind_of a) (whole 0) = v_equal a (whole 0).
Proof. destruct (kind_cases a); cbn; now compare_reals. Qed.

Lemma kind_is_negative x s : x <> 0 -> v_less (kind_of (Finite x s)) (whole 0) = s.
Proof. intros N. rewrite kind_of_nonzero by easy. destruct s; cbn; now compare_reals. Qed.

Definition sign_of_real (x : R) : Z := match Rcompare x 0 with Lt => -1 | Eq => 0 | Gt => 1 end.

Variant has_sign (x : R) : Z -> Prop :=
| IsNegative : x < 0 -> has_sign x (-1)
| IsZero : x = 0 -> has_sign x 0
| IsPositive : 0 < x -> has_sign x 1.

Lemma sign_cases x : has_sign x (sign_of_real x).
Proof. unfold sign_of_real. case Rcompare_spec; now constructor. Qed.

Lemma kind_of_signed x s : x <> 0 \/ s = false -> kind_of (signed x s) = whole (sign_of_real x).
Proof.
  unfold signed, sign_of_real. intros H. case Rcompare_spec; intros;
    [now rewrite kind_of_nonzero by lra | | now rewrite kind_of_nonzero by lra].
  destruct H as [| ->]; [easy | now apply kind_of_zero].
Qed.

Lemma kind_of_small_sum n x s : (Z.abs n <= 2)%Z -> x = IZR n ->
  kind_of_number (round_to Binary64 (signed x s)) = kind_of (signed x s).
Proof.
  intros Small ->. rewrite round_in_format; [apply kind_of_number_right, signed_consistent |].
  split; [apply signed_consistent | apply (whole_is_in Binary64 n); lia].
Qed.

Lemma add_kinds a b : is_consistent a -> is_consistent b ->
  may_cancel OAdd (kind_of a) (kind_of b) = false ->
  kind_of_step OAdd (kind_of a) (kind_of b) = kind_of (v_add a b).
Proof.
  unfold may_cancel, kind_of_step. rewrite ordinary_kind.
  destruct (kind_cases a) as [| s | s | x s], (kind_cases b) as [| t | t | y t]; try easy;
    cbn [v_add v_neg v_equal is_special is_consistent]; intros A B Apart;
    [now case eqb | now apply (kind_of_small_sum 0); [| ring] | ..].
  1: rewrite (kind_of_small_sum (if t then -1 else 1)) by (destruct t; cbn; easy || ring).
  2: rewrite (kind_of_small_sum (if s then -1 else 1)) by (destruct s; cbn; easy || ring).
  3: assert (t = s) as -> by (revert Apart; destruct s, t; cbn; now compare_reals).
  3: rewrite (kind_of_small_sum (if s then -2 else 2)) by (destruct s; cbn; easy || ring).
  1: destruct t. 3-4: destruct s.
  all: cbn [unit_of]; rewrite !kind_of_signed by (left; lra); unfold sign_of_real;
    first [now rewrite !Rcompare_Lt by lra | now rewrite !Rcompare_Gt by lra].
Qed.

Lemma neg_twice a : v_neg (v_neg a) = a.
Proof. destruct a; cbn; now rewrite ?Ropp_involutive, ?negb_involutive. Qed.

Lemma equal_kinds a b : is_consistent a -> is_consistent b ->
  may_cancel OSlack (kind_of a) (kind_of b) = false ->
  v_equal (kind_of a) (kind_of b) = v_equal a b.
Proof.
  unfold may_cancel. rewrite ordinary_kind.
  destruct (kind_cases a) as [| s | s | x []], (kind_cases b) as [| t | t | y []]; try easy;
    cbn; intros A B; now compare_reals.
Qed.

Theorem kind_of_step_right op a b : is_consistent a -> is_consistent b ->
  may_cancel op (kind_of a) (kind_of b) = false ->
  kind_of_step op (kind_of a) (kind_of b) = kind_of (exact_step op a b).
Proof.
  intros A B Apart.
  assert (Difference : may_cancel OSubtract (kind_of a) (kind_of b) = false ->
                       kind_of_step OSubtract (kind_of a) (kind_of b) = kind_of (v_sub a b)).
  { intros H. unfold kind_of_step, v_sub. rewrite neg_kind.
    apply add_kinds; auto with consistent. unfold may_cancel. now rewrite neg_kind, neg_twice. }
  destruct op; cbn [kind_of_step exact_step].
  - now apply add_kinds.
  - now apply Difference.
  - unfold v_slack. rewrite equal_kinds by easy.
    case v_equal; [symmetry; now apply kind_of_zero | now apply Difference].
  - apply neg_kind.
  - apply abs_kind.
  - now rewrite mul_kinds, round_kind.
  - now rewrite div_kinds, round_kind.
  - now rewrite sqrt_kind, round_kind.
  - unfold v_one_if_zero. rewrite kind_is_zero. case v_equal; [| easy].
    symmetry. apply (kind_of_nonzero 1 false). lra.
Qed.

Lemma step_consistent op a b :
  is_consistent a -> is_consistent b -> is_consistent (exact_step op a b).
Proof.
  destruct op; cbn [exact_step]; unfold v_slack, v_one_if_zero, v_sub; try case v_equal;
    auto with consistent.
Qed.
