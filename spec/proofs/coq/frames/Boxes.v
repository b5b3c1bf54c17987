(* What converting a box must preserve, and the facts about rounding that preserve it. *)
From Coq Require Import Reals ZArith Psatz.
From Flocq Require Import Core.
Open Scope R_scope.

Notation at_most := Rle_bool.

Inductive extended := Below | Finite (x : R) | Above.

Definition opposite e :=
  match e with Below => Above | Finite x => Finite (- x) | Above => Below end.

Definition in_order a b :=
  match a, b with
  | Below, _ | _, Above => True
  | Finite x, Finite y => x <= y
  | _, _ => False
  end.

(* Any binary format. What rounds to beyond its largest number is an infinity. *)
Record format := Format {
  least_exponent : Z; precision : Z; largest : R;
  precision_is_positive : Prec_gt_0 precision; largest_is_positive : 0 < largest }.

Section Rounding.
  Variables (f : format) (k : R).
  Local Instance valid : Prec_gt_0 (precision f) := precision_is_positive f.
  Notation rounded := (round radix2 (FLT_exp (least_exponent f) (precision f))).

  Definition overflowed (x : R) :=
    if Rlt_dec x (- largest f) then Below else if Rlt_dec (largest f) x then Above else Finite x.

  Definition nearest x := overflowed (rounded ZnearestE (x * k)).
  Definition down x := overflowed (Rmin (rounded Zfloor (x * k)) (largest f)).
  Definition up x := overflowed (Rmax (rounded Zceil (x * k)) (- largest f)).

  Lemma overflow_is_monotonic x y : x <= y -> in_order (overflowed x) (overflowed y).
  Proof. unfold overflowed. repeat destruct Rlt_dec; simpl; lra. Qed.

  Lemma roundings_in_order x :
    rounded Zfloor x <= x <= rounded Zceil x /\
    rounded Zfloor x <= rounded ZnearestE x <= rounded Zceil x.
  Proof.
    destruct (round_DN_pt radix2 (FLT_exp (least_exponent f) (precision f)) x) as (_ & Down & _).
    destruct (round_UP_pt radix2 (FLT_exp (least_exponent f) (precision f)) x) as (_ & Up & _).
    destruct (round_DN_or_UP radix2 (FLT_exp (least_exponent f) (precision f)) ZnearestE x); lra.
  Qed.

  Hypothesis positive : 0 < k.

  Theorem order_is_kept x y : x <= y ->
    in_order (nearest x) (nearest y) /\ in_order (down x) (up y) /\
    in_order (down x) (nearest y) /\ in_order (nearest x) (up y) /\
    in_order (down x) (Finite (y * k)) /\ in_order (Finite (x * k)) (up y).
  Proof.
    intros Order. assert (Scaled : x * k <= y * k) by nra.
    assert (rounded ZnearestE (x * k) <= rounded ZnearestE (y * k))
      by (apply round_le; auto with typeclass_instances).
    pose proof (roundings_in_order (x * k)). pose proof (roundings_in_order (y * k)).
    pose proof (largest_is_positive f). unfold nearest, down, up, Rmin, Rmax.
    do 2 destruct Rle_dec; repeat apply conj; try (apply overflow_is_monotonic; lra);
      unfold overflowed; repeat destruct Rlt_dec; simpl; lra.
  Qed.
End Rounding.

Record vector (T : Type) := Vector { vx : T; vy : T; vz : T }.
Arguments Vector {T}. Arguments vx {T}. Arguments vy {T}. Arguments vz {T}.

Definition on_each_axis {T} (relation : T -> T -> Prop) (a b : vector T) :=
  relation (vx a) (vx b) /\ relation (vy a) (vy b) /\ relation (vz a) (vz b).

Definition box := (vector extended * vector extended)%type.
Definition is_ordered (b : box) := on_each_axis in_order (fst b) (snd b).
Definition contains (b : box) p :=
  on_each_axis in_order (fst b) p /\ on_each_axis in_order p (snd b).

(* A mapping says where each component comes from, and whether it is negated. *)
Record conversion := Conversion {
  mapping : vector ((vector R -> R) * bool);
  convert_position : R -> vector R -> vector extended;
  convert_box : R -> vector R -> vector R -> box;
  convert_box_outward : R -> vector R -> vector R -> box }.

Definition exact_position (c : conversion) (k : R) (p : vector R) :=
  let component (source : (vector R -> R) * bool) :=
    Finite ((if snd source then - fst source p else fst source p) * k) in
  Vector (component (vx (mapping c))) (component (vy (mapping c))) (component (vz (mapping c))).

(* For every scale, and every real point p of the box from a to b. *)
Definition keeps_boxes (c : conversion) :=
  forall k a b p, 0 < k -> on_each_axis Rle a p -> on_each_axis Rle p b ->
    is_ordered (convert_box c k a b) /\ is_ordered (convert_box_outward c k a b) /\
    contains (convert_box c k a b) (convert_position c k p) /\
    contains (convert_box_outward c k a b) (convert_position c k p) /\
    contains (convert_box_outward c k a b) (exact_position c k p).

(* One axis of that, in the form that the 48 proofs use. *)
Definition axis_is_kept f k a p b :=
  in_order (nearest f k a) (nearest f k b) /\ in_order (down f k a) (up f k b) /\
  in_order (nearest f k a) (nearest f k p) /\ in_order (nearest f k p) (nearest f k b) /\
  in_order (down f k a) (nearest f k p) /\ in_order (nearest f k p) (up f k b) /\
  in_order (down f k a) (Finite (p * k)) /\ in_order (Finite (p * k)) (up f k b).

Lemma axis_either_way f k a p b : 0 < k -> a <= p -> p <= b ->
  at_most a b = true /\ axis_is_kept f k a p b /\ axis_is_kept f k (- b) (- p) (- a).
Proof.
  intros Positive ? ?. split; [apply Rle_bool_true; lra |].
  split; repeat apply conj; apply (order_is_kept f k Positive); lra.
Qed.

Lemma axes_are_kept f k ax px bx ay py by_ az pz bz :
  axis_is_kept f k ax px bx -> axis_is_kept f k ay py by_ -> axis_is_kept f k az pz bz ->
  let corner rounding x y z := Vector (rounding f k x) (rounding f k y) (rounding f k z) in
  let inner : box := (corner nearest ax ay az, corner nearest bx by_ bz) in
  let outer : box := (corner down ax ay az, corner up bx by_ bz) in
  is_ordered inner /\ is_ordered outer /\
  contains inner (corner nearest px py pz) /\ contains outer (corner nearest px py pz) /\
  contains outer (Vector (Finite (px * k)) (Finite (py * k)) (Finite (pz * k))).
Proof. unfold axis_is_kept, is_ordered, contains, on_each_axis. simpl. tauto. Qed.

(* The hypotheses can be met. *)
Example binary32 : format.
Proof. apply (Format (-149) 24 (16777215 * bpow radix2 104)); [easy | simpl; lra]. Defined.
