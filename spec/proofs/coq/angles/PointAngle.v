(* The first stage of signed_angle and quaternion_angle, in src/stages/angles.cpp. *)
From Coq Require Import Reals ZArith Lra Lia Psatz List Bool.
From Truevec Require Import Near BitRanges Formula Expression PairErrors PairTerms PairRanges Pairs.
From Truevec Require Import PairEnclosure PairWitness DoubleTurns DoubleAngle PairBalls.
Import ListNotations.
Open Scope R_scope.

(* The claim for each output of a tape. *)
Definition tape_is_held (limit : Z) (f : formula) (a : ball) : Prop :=
  forall input, binary64_inputs limit input -> regular input f ->
  given_up input (head a) \/ pair_encloses input (head a) (tail a) (radius a) (meaning input f).

Theorem accepted_tape_is_held limit f a :
  accepts_pair false limit f (head a) (tail a) (radius a) = true -> tape_is_held limit f a.
Proof. intros Accepted input inputs. now apply (accepted_pair_encloses inputs false). Qed.

(* The steps' theorems say something: here they apply, and neither step gives up. *)
Example steps_apply : let a := exactly (Const 3 0) in holds sample a (number (head a)) /\
  ~ given_up sample (head (plus a a)) /\ ~ given_up sample (head (times a a)).
Proof.
  intros a. split; [now apply (exactly_holds sample (Const 3 0)), number_is_stored |].
  assert (Small : computed sample (Add (size a) (size a)) < computed sample (Const 1 400)).
  { rewrite (whole_value_sound (Add _ _) 6) by reflexivity.
    cbn [computed]. rewrite Rmult_1_l. now apply IZR_lt. }
  split; (intros [[[] | []] | (_ & _ & Large)]; exact (Rlt_not_le _ _ Small Large)).
Qed.

Definition angle_of (x y : R) : R := acos (x / sqrt (x * x + y * y)).
Definition is_inverse_radius (x y i : R) : Prop := 0 < i /\ i * i * (x * x + y * y) = 1.

Definition turned_back : expr * expr :=
  (Mul (Sub (Mul (Input 1) (Input 3)) (Mul (Input 0) (Input 4))) (Input 2),
   Add (Mul (Input 0) (Input 3)) (Mul (Input 1) (Input 4))).

(* Whichever row is picked: if the turned point is found to be on the right, the ends enclose the
   angle. The balls are those of x, y, the inverse radius, and the row's point made unit. *)
Theorem point_angle_is_right input balls limit r x y i :
  row_is_right limit r -> 0 < y -> is_inverse_radius x y i ->
  let (c, s) := (number (cosine r), number (sine r)) in
  let unit := sqrt (c * c + s * s) in
  (forall k, holds input (balls k) (nth k [x; y; i; c / unit; s / unit] 0)) ->
  let (rest, along) := (in_balls balls (fst turned_back), in_balls balls (snd turned_back)) in
  ~ given_up input (fst (ends along)) -> 0 <= computed input (fst (ends along)) ->
  rounds_or_gives_up input
    (turned_forward (start r) (offset r) (head rest) (tail rest) (radius rest)) (angle_of x y).
Proof.
  intros (Numbers & Start & Offset & turn & Turn & Close) Y [I Radius] unit Operands Kept Right.
  rewrite !andb_true_iff in Numbers.
  destruct Numbers as ((_ & (T & Double & BT)%is_number_sound) & (O & _ & BO)%is_number_sound).
  assert (Unit : number (cosine r) / unit = cos turn /\ number (sine r) / unit = sin turn).
  { unfold unit. destruct Turn as (_ & size & ? & -> & ->). rewrite polar_size by lra.
    split; field; lra. }
  destruct Unit as [C S]. rewrite C, S in Operands. clear C S unit.
  assert (Circle : has_angle (cos turn) (sin turn) turn) by (split; [apply Turn | exists 1; lra]).
  pose proof (fun e => in_balls_holds input balls _ e Operands) as Holds.
  assert (Along : holds_with_ends input (in_balls balls (snd turned_back))
                                  (x * cos turn + y * sin turn)).
  { apply plus_holds; [apply (Holds (Mul (Input 0) (Input 3))) |
                       apply (Holds (Mul (Input 1) (Input 4)))]; reflexivity. }
  assert (Rest : holds_with_ends input (in_balls balls (fst turned_back))
                                 ((y * cos turn - x * sin turn) * i)).
  { apply times_holds; [| apply (Operands 2%nat)].
    now apply (Holds (Sub (Mul (Input 1) (Input 3)) (Mul (Input 0) (Input 4)))). }
  revert Kept Right Along Rest.
  generalize (in_balls balls (fst turned_back)) (in_balls balls (snd turned_back)).
  intros rest along Kept Right [| Ends]%ends_are_right Rest; [easy |]. apply Ends in Right.
  unfold angle_of. rewrite (angle_after_turn _ _ _ _ _ Y Circle Right).
  replace (sqrt _) with (/ i).
  - unfold Rdiv. rewrite Rinv_inv. destruct Rest as [| []]; [now apply turned_forward_gives_up |].
    apply turned_forward_encloses; rewrite ?T, ?O; try easy; [now apply BT | | now apply BO].
    exact (proj1 (Double 0%nat)).
  - pose proof (sin2_cos2 turn) as Unit. unfold Rsqr in Unit. rewrite Rplus_comm in Unit.
    rewrite Unit, <- (sqrt_square (/ i)) by now apply Rlt_le, Rinv_0_lt_compat. f_equal.
    apply (Rmult_eq_reg_l (i * i)); [| nra]. rewrite Rmult_1_r, Radius. field. lra.
Qed.

(* The formulas of src/formula/angles.hpp. A vector is a formula for each axis. *)
Definition vector_at (first axis : nat) : formula := Argument (first + axis).
Definition dot (a b : nat -> formula) : formula :=
  let term k := Product (a k) (b k) in Sum (Sum (term 0%nat) (term 1%nat)) (term 2%nat).
Definition cross (a b : nat -> formula) (axis : nat) : formula :=
  let (j, k) := ((axis + 1) mod 3, (axis + 2) mod 3)%nat in
  Difference (Product (a j) (b k)) (Product (a k) (b j)).
Definition inner (i j : nat) : formula :=
  Sum (dot (vector_at i) (vector_at j)) (Product (vector_at i 3) (vector_at j 3)).

Definition is_point (input : nat -> R) '((x, y, i) : formula * formula * formula) : Prop :=
  meaning input y <> 0 -> (regular input x /\ regular input y /\ regular input i) /\
  is_inverse_radius (meaning input x) (meaning input y) (meaning input i).

Lemma square_is_not_negative input v : 0 <= meaning input (dot v v).
Proof. cbn [dot meaning]. nra. Qed.

Lemma root_is_not_zero x : sqrt x <> 0 -> 0 < x.
Proof. intros Root. apply Rnot_le_lt. now intros ?%sqrt_neg_0. Qed.

Lemma inverse_radius x y r : 0 <= r -> y <> 0 -> x * x + y * y = r * r ->
  r <> 0 /\ is_inverse_radius x y (1 / r).
Proof.
  intros ? ? Square. assert (0 < r) by nra. split; [lra |].
  split; [apply Rdiv_lt_0_compat | rewrite Square; field]; lra.
Qed.

Section AboutAxis.
Let a := vector_at 0.
Let b := vector_at 3.
Let n := vector_at 6.
Let length v := Root (dot v v).

Definition signed_angle_point :=
  (Difference (Product (dot n n) (dot a b)) (Product (dot a n) (dot b n)),
   Product (length n) (dot n (cross a b)),
   Quotient (Whole 1) (Product (length (cross n a)) (length (cross n b)))).

Theorem signed_angle_has_point input : is_point input signed_angle_point.
Proof.
  intros Y. pose proof (square_is_not_negative input) as Squares.
  destruct (inverse_radius (meaning input (fst (fst signed_angle_point)))
    (meaning input (snd (fst signed_angle_point)))
    (meaning input (Product (length (cross n a)) (length (cross n b))))) as [Radius Inverse].
  - apply Rmult_le_pos; apply sqrt_pos.
  - exact Y.
  - assert (Swap : forall p q, p * q * (p * q) = p * p * (q * q)) by (intros; ring).
    cbn [signed_angle_point fst snd length meaning]. rewrite !Swap, !sqrt_sqrt by apply Squares.
    cbn. ring.
  - split; [| exact Inverse]. clear Inverse.
    pose proof Radius as [?%root_is_not_zero ?%root_is_not_zero]%Rmult_neq_0_reg.
    apply Rmult_neq_0_reg in Y as [?%root_is_not_zero _]. now repeat split.
Qed.
End AboutAxis.

Section BetweenRotations.
Let minus_u axis := Negative (vector_at 0 axis).
Let imaginary_part (r : nat -> formula) axis :=
  Sum (Sum (Product (r axis) (Argument 3)) (Product (minus_u axis) (r 3%nat)))
      (cross minus_u r axis).
Let du := imaginary_part (fun axis => Difference (vector_at 4 axis) (vector_at 0 axis)).
Let dw := inner 0 4.

Definition quaternion_angle_point :=
  (Difference (Product dw dw) (dot du du), Product (Whole 2) (Product dw (Root (dot du du))),
   Quotient (Whole 1) (Product (inner 0 0) (inner 4 4))).

Theorem quaternion_angle_has_point input : is_point input quaternion_angle_point.
Proof.
  intros Y. pose proof (square_is_not_negative input du) as Square.
  assert (Norm : meaning input (Product (inner 0 0) (inner 4 4)) =
                 meaning input dw * meaning input dw + meaning input (dot du du)) by (cbn; ring).
  destruct (inverse_radius (meaning input (fst (fst quaternion_angle_point)))
    (meaning input (snd (fst quaternion_angle_point)))
    (meaning input (Product (inner 0 0) (inner 4 4)))) as [Radius Inverse]; [| exact Y | |].
  - rewrite Norm. revert Square. generalize (meaning input dw) (meaning input (dot du du)).
    intros. nra.
  - rewrite Norm. cbn [quaternion_angle_point fst snd meaning]. apply sqrt_sqrt in Square.
    revert Square. generalize (meaning input dw) (meaning input (dot du du)). intros w d.
    generalize (sqrt d). intros root <-. ring.
  - split; [| exact Inverse]. clear Inverse Norm.
    apply Rmult_neq_0_reg in Y as [_ [_ ?%root_is_not_zero]%Rmult_neq_0_reg]. now repeat split.
Qed.

Lemma doubled_angle w v : 0 <= w -> 0 < v ->
  angle_of (w * w - v * v) (2 * (w * v)) = 2 * angle_of w v.
Proof.
  intros W Point%(angle_above_axis w). unfold angle_of. rewrite (angle_is_arccosine _ _ _ Point).
  revert Point. generalize (PI / 2 - atan (w / v)). intros t (Range & size & Size & -> & ->).
  apply angle_is_arccosine. split.
  - pose proof (cos_lt_0 t). pose proof PI_RGT_0. assert (0 <= cos t) by nra. lra.
  - exists (size * size). rewrite cos_2a, sin_2a. split; [nra | split; ring].
Qed.

(* The point's angle is the one that the spec gives, where d is the product of q* and r. *)
Theorem quaternion_angle_is_specified input :
  let '(x, y, _) := quaternion_angle_point in let d := imaginary_part (vector_at 4) in
  meaning input y <> 0 ->
  angle_of (meaning input x) (Rabs (meaning input y)) =
  2 * angle_of (Rabs (meaning input dw)) (sqrt (meaning input (dot d d))).
Proof.
  cbv beta iota delta [quaternion_angle_point].
  intros d [_ [_ Positive%root_is_not_zero]%Rmult_neq_0_reg]%Rmult_neq_0_reg.
  replace (meaning input (dot d d)) with (meaning input (dot du du)) by (cbn; ring).
  change (0 < meaning input (dot du du)) in Positive. cbn [meaning]. revert Positive.
  generalize (meaning input dw) (meaning input (dot du du)). intros w square Positive.
  rewrite <- doubled_angle, sqrt_sqrt, !Rabs_mult, (Rabs_pos_eq 2), (Rabs_pos_eq (sqrt _));
    auto using sqrt_pos, sqrt_lt_R0, Rabs_pos; try lra. f_equal. split_Rabs; ring.
Qed.
End BetweenRotations.

Definition on_unit_circle (axis : nat) : formula :=
  Quotient (Argument axis)
           (Root (Sum (Product (Argument 0) (Argument 0)) (Product (Argument 1) (Argument 1)))).

Definition axis_factor (axis : nat) : formula :=
  if (axis <? 3)%nat
  then Quotient (Argument axis) (Product (Root (dot (vector_at 0) (vector_at 0))) (Argument 3))
  else Quotient (Whole 1) (Argument 3).
